// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json.h"

#include <QProcess>

namespace netdojo::test {

struct Finished {
    int status = -1;
    std::string out;
    std::string err;

    Json json() const { return Json::parse(out); }
};

/// The real `netdojo` program, with no display.
class Program
{
public:
    /// `variables` are NAME=VALUE.
    explicit Program(const Strings& arguments, const Strings& variables = {});

    QProcess& process() { return m_process; }

    /// Keeps this process's event loop turning, so that its mock servers answer.
    Finished wait();

private:
    QProcess m_process;
};

Finished netdojoCommand(const Strings& arguments, const Strings& variables = {});

/// Splits at spaces outside double quotes.
Finished netdojoLine(std::string_view line, const Strings& variables = {});

} // namespace netdojo::test

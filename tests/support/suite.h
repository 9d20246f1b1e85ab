// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/files.h"
#include "core/base/text.h"

#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <memory>

template <>
inline char* QTest::toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

namespace netdojo::test {

bool registerSuite(const char* file, std::unique_ptr<QObject> (*create)());

/// Runs the suite of the file named by the first argument; the others go to Qt Test. With none, runs every suite.
int runSuites(QStringList arguments);

/// Points NETDOJO_HOME at an empty folder for as long as it lives. Its name has spaces and non-Latin letters.
class Home
{
public:
    Home();
    std::string path(const std::string& name) const;

    /// The same, for a command line.
    std::string quoted(const std::string& name) const { return '"' + path(name) + '"'; }
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view content) const;
    std::string read(const std::string& name) const;

private:
    QTemporaryDir m_folder;
};

void writeFile(const Path& path, std::string_view content);

bool verifyPart(std::string_view text, std::string_view part, bool expected, const char* file, int line);

/// The message of the InputError that `work` throws.
std::string refusalOf(const std::function<void()>& work);

} // namespace netdojo::test

#define NETDOJO_SUITE(Suite)                                                                                           \
    [[maybe_unused]] const bool registered##Suite = netdojo::test::registerSuite(                                      \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });

#define VERIFY_PART(text, part, expected)                                                                              \
    do {                                                                                                               \
        if (!netdojo::test::verifyPart(text, part, expected, __FILE__, __LINE__)) {                                    \
            return;                                                                                                    \
        }                                                                                                              \
    } while (false)
#define VERIFY_CONTAINS(text, part) VERIFY_PART(text, part, true)
#define VERIFY_LACKS(text, part) VERIFY_PART(text, part, false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double measured = (actual);                                                                              \
        QVERIFY2(std::abs(measured - (expected)) <= (tolerance),                                                       \
                 qPrintable(QString(#actual " is %1, not %2").arg(measured).arg(expected)));                           \
    } while (false)

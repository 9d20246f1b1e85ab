// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/error.h"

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

/// Points NETDOJO_HOME at an empty folder for as long as it lives.
class Home
{
public:
    Home();
    std::string path(const std::string& name) const;

    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view content) const;
    std::string read(const std::string& name) const;

private:
    QTemporaryDir m_folder;
};

/// The message of the InputError that `work` throws.
std::string refusalOf(const std::function<void()>& work);

} // namespace netdojo::test

#define NETDOJO_SUITE(Suite)                                                                                           \
    [[maybe_unused]] const bool registered##Suite = netdojo::test::registerSuite(                                      \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string whole(text);                                                                                 \
        QVERIFY2(whole.find(part) != std::string::npos,                                                                \
                 (std::string(part) + " is not in: " + whole.substr(0, 600)).c_str());                                 \
    } while (false)

#define VERIFY_LACKS(text, part) QVERIFY2(std::string(text).find(part) == std::string::npos, std::string(part).c_str())

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double measured = (actual);                                                                              \
        QVERIFY2(std::abs(measured - (expected)) <= (tolerance),                                                       \
                 qPrintable(QString(#actual " is %1, not %2").arg(measured).arg(expected)));                           \
    } while (false)

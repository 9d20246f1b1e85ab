// SPDX-License-Identifier: MIT
#include "tests/support/suite.h"

#include "core/base/files.h"

#include <QDir>

#include <fstream>
#include <map>

namespace netdojo::test {
namespace {

auto& suites()
{
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, std::unique_ptr<QObject> (*create)())
{
    return suites().emplace(QDir::fromNativeSeparators(file), create).second;
}

int runSuites(QStringList arguments)
{

    const Home home;
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int failures = 0;
    bool found = false;
    for (const auto& [file, create] : suites()) {
        if (file.contains(wanted)) {
            found = true;
            failures += QTest::qExec(create().get(), arguments);
        }
    }
    return found && failures == 0 ? 0 : 1;
}

Home::Home() : m_folder(QDir::tempPath() + "/NetDojo tests ü 网络 XXXXXX")
{
    qputenv("NETDOJO_HOME", m_folder.path().toLocal8Bit());
}

std::string Home::path(const std::string& name) const
{
    return m_folder.filePath(QString::fromStdString(name)).toStdString();
}

std::string Home::write(const std::string& name, std::string_view content) const
{
    std::filesystem::create_directories(toPath(path(name)).parent_path());
    writeFile(toPath(path(name)), content);
    return path(name);
}

std::string Home::read(const std::string& name) const
{
    return readFile(toPath(path(name)), 1'000'000'000);
}

void writeFile(const Path& path, std::string_view content)
{
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    file << content << std::flush;
}

bool verifyPart(std::string_view text, std::string_view part, bool expected, const char* file, int line)
{
    const std::string context = fmt::format("\"{}\" in: {}", part, text.substr(0, 600));
    return QTest::qVerify((text.find(part) != std::string_view::npos) == expected, expected ? "contains" : "lacks",
                          context.c_str(), file, line);
}

std::string refusalOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

} // namespace netdojo::test

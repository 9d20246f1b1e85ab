// SPDX-License-Identifier: MIT
#include "tests/support/command_line.h"

#include "app/services/application.h"

#include <QEventLoop>

namespace netdojo::test {

Program::Program(const Strings& arguments, const Strings& variables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "API_BASE_URL", "MODEL_NAME", "API_KEY",
                             "HF_TOKEN", "OLLAMA_MODEL", "OLLAMA_API_KEY"}) {
        environment.remove(name);
    }
    for (const auto& variable : variables) {
        environment.insert(qstr(variable).section('=', 0, 0), qstr(variable).section('=', 1));
    }
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), qstr);
    m_process.setProcessEnvironment(environment);
    m_process.start(NETDOJO_PROGRAM, words);
    m_process.waitForStarted();
}

Finished Program::wait()
{
    QEventLoop loop;
    QObject::connect(&m_process, &QProcess::finished, &loop, &QEventLoop::quit);
    if (m_process.state() != QProcess::NotRunning) {
        loop.exec();
    }
    return {m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1,
            m_process.readAllStandardOutput().toStdString(), m_process.readAllStandardError().toStdString()};
}

Finished netdojoCommand(const Strings& arguments, const Strings& variables)
{
    return Program(arguments, variables).wait();
}

Finished netdojoLine(std::string_view line, const Strings& variables)
{
    return netdojoCommand(collect(QProcess::splitCommand(qstr(line)), &QString::toStdString), variables);
}

} // namespace netdojo::test

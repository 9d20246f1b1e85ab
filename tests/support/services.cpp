// SPDX-License-Identifier: MIT
#include "tests/support/services.h"

#include "app/services/application.h"
#include "app/services/language/languages.h"
#include "app/services/runs/run_queue.h"

#include <QCoreApplication>

namespace netdojo::test {

void initialiseServices()
{
    qputenv("NETDOJO_LANGUAGE", "en");
    qputenv("OLLAMA_BASE_URL", "off");
    initialiseApplication();
    QCoreApplication::setApplicationName("NetDojo tests");
}

Runs runPlan(const RunPlan& plan)
{
    RunQueue queue(plan);
    queue.execute({});
    return queue.snapshot();
}

InLanguage::InLanguage(const QString& code)
{
    useLanguage(code);
}

InLanguage::~InLanguage()
{
    useLanguage("en");
}

} // namespace netdojo::test

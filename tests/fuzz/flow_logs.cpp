// SPDX-License-Identifier: MIT
#include "app/services/application.h"
#include "app/services/flows/flow_import.h"

#include <QTemporaryDir>

#include <fstream>

/// Any bytes either import or are refused with an InputError.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace netdojo;
    static const QTemporaryDir home;
    qputenv("NETDOJO_HOME", home.path().toLocal8Bit());
    const Path file = dataFolder() / "log";
    std::ofstream(file, std::ios::binary)
        .write(reinterpret_cast<const char*>(data), static_cast<std::streamsize>(size));
    try {
        flows::summarise(flows::readLogs({file}, {}, {}).value(), {});
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}

// SPDX-License-Identifier: MIT
#pragma once

#include <QLockFile>

#include <string>

namespace netdojo {

/// Says that a living program is playing a stored run. The system releases it if that program dies.
class RunLock
{
public:
    /// Throws if another program holds it.
    explicit RunLock(const std::string& uid);

    static bool isHeld(const std::string& uid);

private:
    QLockFile m_file;
};

} // namespace netdojo

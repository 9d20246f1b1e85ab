// SPDX-License-Identifier: MIT
#include "app/services/history/run_lock.h"

#include "app/services/application.h"
#include "app/services/saving.h"

namespace netdojo {
namespace {

QString lockPath(const std::string& uid)
{
    // An imported run's uid is someone else's text.
    return qstr(fromPath(dataFolder() / fmt::format("run-{}.lock", fingerprint(uid))));
}

bool isTakenElsewhere(QLockFile& file)
{
    file.setStaleLockTime(0);
    return !file.tryLock() && file.error() == QLockFile::LockFailedError;
}

} // namespace

RunLock::RunLock(const std::string& uid) : m_file(lockPath(uid))
{
    ensureFolder(dataFolder());
    if (isTakenElsewhere(m_file)) {
        throw InputError(tr("This run is being played already."));
    }
}

bool RunLock::isHeld(const std::string& uid)
{
    QLockFile file(lockPath(uid));
    return isFile(toPath(lockPath(uid).toStdString())) && isTakenElsewhere(file);
}

} // namespace netdojo

// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/files.h"

#include <QVariantList>

#include <functional>

namespace netdojo {

/// The history cannot be read or written. The message names the file, the cause and what to do.
class HistoryError : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/// A connection to the history's SQLite file, for the thread that made it.
/// A file that is damaged, foreign or of a newer version is refused before anything is written to it.
class Database
{
public:
    enum class Access : std::uint8_t {
        Existing, ///< A missing file reads as an empty history, and is not created
        Create,
    };

    Database(Path file, Access access);

    /// Runs one statement and returns its rows.
    std::vector<QVariantList> run(const QString& statement, const QVariantList& values = {});
    /// All of `work` takes effect, or none of it. Other writers wait their turn.
    void transaction(const std::function<void()>& work);
    /// Throws unless a write would succeed.
    void checkWritable();

private:
    /// Closes the connection, also where the constructor throws.
    struct Connection {
        Connection();
        ~Connection();
        Connection(const Connection&) = delete;
        Connection& operator=(const Connection&) = delete;

        QString name;
    };

    /// 0 for an empty file.
    int checkedVersion();

    Path m_file;
    Connection m_connection;
};

} // namespace netdojo

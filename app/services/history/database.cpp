// SPDX-License-Identifier: MIT
#include "app/services/history/database.h"

#include "app/services/application.h"
#include "app/services/saving.h"
#include "core/base/resources.h"

#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

#include <atomic>

namespace netdojo {
namespace {

constexpr int kApplicationId = 0x4e446f6a; // "NDoj"
/// resources/history/N.sql takes the schema from version N - 1 to N.
constexpr int kSchemaVersion = 1;

std::string adviceFor(const QSqlError& error)
{
    enum SqliteCode : std::uint8_t {
        Busy = 5,
        ReadOnly = 8,
        Io = 10,
        Corrupt = 11,
        Full = 13,
        CannotOpen = 14,
        NotADatabase = 26
    };
    switch (error.nativeErrorCode().toUInt() & 0xffU) {
    case Busy:
        return tr("Another program has kept it locked for a minute. Close that program and try again.");
    case ReadOnly:
    case CannotOpen:
        return tr(
            "The file or its folder is read-only or cannot be opened. Change its permissions, or set NETDOJO_HOME to another folder.");
    case Io:
    case Full:
        return tr("The disk is full or failing. Free some space and try again.");
    case Corrupt:
    case NotADatabase:
        return tr(
            "The file is damaged, and has been left as it is. Restore it from a backup, or move it away to start a new history.");
    default:
        return error.text().toStdString();
    }
}

[[noreturn]] void refuseHistory(const Path& file, const std::string& advice)
{
    throw HistoryError(tr("Cannot use the history {}. {}", fromPath(file), advice));
}

} // namespace

Database::Connection::Connection()
{
    static std::atomic<std::uint64_t> count = 0;
    name = QString("history-%1").arg(++count);
}

Database::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(name);
}

Database::Database(Path file, Access access) : m_file(std::move(file))
{
    if (access == Access::Create) {
        ensureFolder(m_file.parent_path());
    }
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection.name);
    database.setDatabaseName(access == Access::Create || isFile(m_file) ? qstr(fromPath(m_file)) : ":memory:");
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
    if (!database.open()) {
        const QSqlError error = database.lastError();
        refuseHistory(m_file, adviceFor(database.isValid() ? QSqlError({}, {}, error.type(), "14") : error));
    }
    run("PRAGMA foreign_keys = ON");
    if (checkedVersion() == kSchemaVersion) {
        return;
    }
    run("PRAGMA auto_vacuum = FULL");
    transaction([this] {
        // Another program may have got there first, so the version is read again under the lock.
        for (int version = checkedVersion() + 1; version <= kSchemaVersion; ++version) {
            for (const auto& statement : split(resource(fmt::format("history/{}.sql", version)), ';')) {
                run(qstr(statement));
            }
            run(QString("PRAGMA application_id = %1").arg(kApplicationId));
            run(QString("PRAGMA user_version = %1").arg(version));
        }
    });
}

int Database::checkedVersion()
{
    const QVariantList found = run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                                   "FROM pragma_application_id, pragma_user_version")
                                   .front();
    const int version = found[1].toInt();
    if (found[0].toInt() != kApplicationId && (version != 0 || found[2].toInt() > 0)) {
        refuseHistory(m_file, tr("It is another program's database. Move it away to start a new history."));
    }
    if (version > kSchemaVersion) {
        refuseHistory(m_file, tr("It has version {}, and this NetDojo reads up to version {}. Update NetDojo.", version,
                                 kSchemaVersion));
    }
    return version;
}

std::vector<QVariantList> Database::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery query(QSqlDatabase::database(m_connection.name, false));
    query.setForwardOnly(true);
    std::vector<QVariantList> rows;
    if (query.prepare(statement)) {
        std::ranges::for_each(values, [&](const QVariant& value) { query.addBindValue(value); });
        const int columns = query.exec() ? query.record().count() : 0;
        while (columns > 0 && query.next()) {
            QVariantList& row = rows.emplace_back(columns);
            for (int column = 0; column < columns; ++column) {
                row[column] = query.value(column);
            }
        }
    }
    if (query.lastError().isValid()) {
        refuseHistory(m_file, adviceFor(query.lastError()));
    }
    return rows;
}

void Database::transaction(const std::function<void()>& work)
{
    run("BEGIN IMMEDIATE");
    auto rollback = qScopeGuard([this] { QSqlDatabase::database(m_connection.name, false).rollback(); });
    work();
    run("COMMIT");
    rollback.dismiss();
}

void Database::checkWritable()
{
    run("BEGIN IMMEDIATE");
    run(QString("PRAGMA user_version = %1").arg(kSchemaVersion));
    run("ROLLBACK");
}

} // namespace netdojo

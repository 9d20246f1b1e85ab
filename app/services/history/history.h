// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/history/database.h"
#include "app/services/history/run_summary.h"

#include <map>

namespace netdojo {

using RunIds = std::vector<std::int64_t>;
/// Packed episode logs, by seed.
using PackedLogs = std::map<Seed, std::string>;

/// The stored runs, shared by every program of one user. An object serves the thread that made it.
/// Its calls throw HistoryError for a fault of the file, and InputError for a run that does not exist.
class History
{
public:
    /// How long a deleted run can be restored.
    static constexpr int kDaysInBin = 7;

    explicit History(Database::Access access = Database::Access::Existing);

    static Path file();
    void checkWritable() { m_database.checkWritable(); }

    /// Stores the run, or brings its stored copy up to date, and adds the logs. Returns its number.
    std::int64_t save(const Run& run, const PackedLogs& logs);
    /// Newest first.
    std::vector<RunSummary> list();
    /// Without their logs.
    Runs load(const RunIds& ids);
    /// The runs, then the pinned baselines of their games.
    Runs withBaselines(Runs runs);
    /// Null if that seed's decisions were not kept.
    EpisodeLogPtr log(const Run& run, Seed seed);
    PackedLogs logs(std::int64_t id);
    /// The number of the run with this uid, deleted or not.
    std::optional<std::int64_t> find(const std::string& uid);

    void setLabel(const RunIds& ids, const std::string& label);
    void setNote(const RunIds& ids, const std::string& note);
    /// A game has one baseline at most.
    void setPinned(std::int64_t id, bool pinned);
    void remove(const RunIds& ids);
    void restore(const RunIds& ids);

private:
    qint64 storeDocument(const Json& document);
    Json document(const QVariant& id);
    void change(const RunIds& ids, const QString& assignment, const QVariant& value);
    void emptyBin();

    Database m_database;
};

} // namespace netdojo

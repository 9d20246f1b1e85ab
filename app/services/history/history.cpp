// SPDX-License-Identifier: MIT
#include "app/services/history/history.h"

#include "app/services/application.h"
#include "app/services/history/packed_episodes.h"
#include "app/services/history/run_lock.h"
#include "app/services/history/snapshots.h"
#include "core/base/json.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace netdojo {
namespace {

QVariant blobOf(const std::string& bytes)
{
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
}

QVariant wholeOf(std::integral auto number)
{
    return static_cast<qint64>(number);
}

std::string textOf(const QVariant& value)
{
    return value.toString().toStdString();
}

/// A run that is stored as playing, but that no living program plays, was interrupted.
RunStatus presentStatus(RunStatus stored, const std::string& uid)
{
    return stored == RunStatus::Running && !RunLock::isHeld(uid) ? RunStatus::Stopped : stored;
}

InputError noSuchRun(std::int64_t id)
{
    InputError error(tr("There is no run {}. \"netdojo history\" lists the runs.", id));
    return error;
}

} // namespace

History::History(Database::Access access) : m_database(file(), access) {}

Path History::file()
{
    return dataFolder() / "history.sqlite";
}

qint64 History::storeDocument(const Json& document)
{
    const QByteArray text = QByteArray::fromStdString(toText(document));
    const QByteArray digest = QCryptographicHash::hash(text, QCryptographicHash::Sha256);
    m_database.run("INSERT OR IGNORE INTO documents (digest, body) VALUES (?, ?)", {digest, QString::fromUtf8(text)});
    return m_database.run("SELECT id FROM documents WHERE digest = ?", {digest}).at(0)[0].toLongLong();
}

Json History::document(const QVariant& id)
{
    return parseJson(textOf(m_database.run("SELECT body FROM documents WHERE id = ?", {id}).at(0)[0]));
}

std::optional<std::int64_t> History::find(const std::string& uid)
{
    const auto rows = m_database.run("SELECT id FROM runs WHERE uid = ?", {qstr(uid)});
    return rows.empty() ? std::nullopt : std::optional<std::int64_t>(rows[0][0].toLongLong());
}

std::int64_t History::save(const Run& run, const PackedLogs& logs)
{
    const RunSummary summary = RunSummary::of(run);
    const auto& interval = summary.score.interval;
    const std::string results = packResults(run.results);
    qint64 id = 0;
    m_database.transaction([&] {
        // The label and the note are written once, since the user may change them while the run plays.
        if (!find(run.uid)) {
            m_database.run(
                "INSERT INTO runs (uid, label, note, started_at, game, task_id, task_title, agent_id, planned_episodes, "
                "task, agent, status, episodes, score, passed, fallback_share) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', 0, 0, 0, 0)",
                {qstr(run.uid), qstr(run.label), qstr(run.note), wholeOf(run.startedAt), qstr(summary.gameKey),
                 qstr(summary.taskId), qstr(summary.taskTitle), qstr(summary.agentId), wholeOf(run.plannedEpisodes),
                 storeDocument(taskSnapshot(*run.task)), storeDocument(agentSnapshot(run.agent))});
        }
        id = find(run.uid).value();
        m_database.run(
            "UPDATE runs SET status = ?, agent_title = ?, episodes = ?, score = ?, score_low = ?, score_high = ?, "
            "passed = ?, fallback_share = ? WHERE id = ?",
            {qstr(statusKey(run.status)), qstr(summary.agentTitle), wholeOf(summary.episodes),
             summary.graded ? summary.score.mean : QVariant(), interval ? interval->low : QVariant(),
             interval ? interval->high : QVariant(), summary.passed, summary.fallbackShare, id});
        m_database.run("INSERT OR REPLACE INTO bodies VALUES (?, ?, ?)",
                       {id, qstr(toText(runHead(run))), blobOf(results)});
        for (const auto& [seed, bytes] : logs) {
            m_database.run("INSERT OR REPLACE INTO logs VALUES (?, ?, ?)", {id, wholeOf(seed), blobOf(bytes)});
        }
    });
    return id;
}

std::vector<RunSummary> History::list()
{
    std::vector<RunSummary> summaries;
    for (
        const QVariantList& row : m_database.run(
            "SELECT id, uid, label, note, pinned, started_at, status, game, task_id, task_title, agent_id, agent_title, "
            "episodes, planned_episodes, score, score_low, score_high, passed, fallback_share "
            "FROM runs WHERE deleted_at IS NULL ORDER BY id DESC")) {
        const auto interval =
            row[15].isNull() ? std::nullopt : std::optional(Interval{row[15].toDouble(), row[16].toDouble()});
        summaries.push_back({row[0].toLongLong(), textOf(row[1]), textOf(row[2]), textOf(row[3]), row[4].toBool(),
                             row[5].toLongLong(), presentStatus(statusOf(textOf(row[6])), textOf(row[1])),
                             textOf(row[7]), textOf(row[8]), textOf(row[9]), textOf(row[10]), textOf(row[11]),
                             row[12].toUInt(), row[13].toUInt(), Estimate{row[14].toDouble(), interval},
                             row[17].toBool(), row[18].toDouble(), !row[14].isNull()});
    }
    return summaries;
}

Runs History::load(const RunIds& ids)
{
    std::map<qint64, TaskPtr> tasks;
    std::map<qint64, AgentInfo> agents;
    Runs runs;
    for (const std::int64_t id : ids) {
        const auto rows =
            m_database.run("SELECT head, results, task, agent, label, note FROM runs JOIN bodies ON run = id "
                           "WHERE id = ? AND deleted_at IS NULL",
                           {wholeOf(id)});
        if (rows.empty()) {
            throw noSuchRun(id);
        }
        const QVariantList& row = rows.front();
        within(tr("Run {}", id), [&] {
            auto run = std::make_shared<Run>(readRunHead(parseJson(textOf(row[0]))));
            if (!tasks.contains(row[2].toLongLong())) {
                tasks[row[2].toLongLong()] = readTaskSnapshot(document(row[2]));
            }
            if (!agents.contains(row[3].toLongLong())) {
                agents[row[3].toLongLong()] = readAgentSnapshot(document(row[3]));
            }
            run->id = id;
            run->task = tasks[row[2].toLongLong()];
            run->agent = agents[row[3].toLongLong()];
            run->label = textOf(row[4]);
            run->note = textOf(row[5]);
            run->status = presentStatus(run->status, run->uid);
            run->results = unpackResults(row[1].toByteArray().toStdString(), *run);
            runs.push_back(std::move(run));
        });
    }
    return runs;
}

Runs History::withBaselines(Runs runs)
{
    RunIds baselines;
    for (const QVariantList& row : m_database.run("SELECT id, game FROM runs WHERE pinned AND deleted_at IS NULL")) {
        if (std::ranges::count(runs, textOf(row[1]), &Run::gameKey) > 0 &&
            std::ranges::count(runs, row[0].toLongLong(), &Run::id) == 0) {
            baselines.push_back(row[0].toLongLong());
        }
    }
    std::ranges::copy(load(baselines), std::back_inserter(runs));
    return runs;
}

EpisodeLogPtr History::log(const Run& run, Seed seed)
{
    const auto rows =
        m_database.run("SELECT decisions FROM logs WHERE run = ? AND seed = ?", {wholeOf(run.id), wholeOf(seed)});
    return rows.empty() ? nullptr : unpackLog(rows[0][0].toByteArray().toStdString(), run);
}

PackedLogs History::logs(std::int64_t id)
{
    PackedLogs packed;
    for (const QVariantList& row : m_database.run("SELECT seed, decisions FROM logs WHERE run = ?", {wholeOf(id)})) {
        packed[row[0].toULongLong()] = row[1].toByteArray().toStdString();
    }
    return packed;
}

void History::change(const RunIds& ids, const QString& assignment, const QVariant& value)
{
    for (const std::int64_t id : ids) {
        m_database.run("UPDATE runs SET " + assignment + " WHERE id = ?", {value, wholeOf(id)});
        if (m_database.run("SELECT changes()")[0][0].toInt() == 0) {
            throw noSuchRun(id);
        }
    }
}

void History::setLabel(const RunIds& ids, const std::string& label)
{
    m_database.transaction([&] { change(ids, "label = ?", qstr(label)); });
}

void History::setNote(const RunIds& ids, const std::string& note)
{
    m_database.transaction([&] { change(ids, "note = ?", qstr(note)); });
}

void History::setPinned(std::int64_t id, bool pinned)
{
    m_database.transaction([&] {
        if (pinned) {
            m_database.run("UPDATE runs SET pinned = 0 WHERE pinned AND game = (SELECT game FROM runs WHERE id = ?)",
                           {wholeOf(id)});
        }
        change({id}, "pinned = ?", pinned);
    });
}

void History::remove(const RunIds& ids)
{
    m_database.transaction([&] {
        change(ids, "deleted_at = ?", QDateTime::currentSecsSinceEpoch());
        emptyBin();
    });
}

void History::restore(const RunIds& ids)
{
    m_database.transaction([&] { change(ids, "deleted_at = ?", {}); });
}

void History::emptyBin()
{
    m_database.run("DELETE FROM runs WHERE deleted_at < ?",
                   {QDateTime::currentDateTime().addDays(-kDaysInBin).toSecsSinceEpoch()});
    m_database.run("DELETE FROM documents WHERE id NOT IN (SELECT task FROM runs UNION SELECT agent FROM runs)");
}

} // namespace netdojo

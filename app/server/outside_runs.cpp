// SPDX-License-Identifier: MIT
#include "app/server/outside_runs.h"

#include "app/services/agents/agent_catalog.h"
#include "app/services/reports/wording.h"

#include <QDateTime>

namespace netdojo::server {
namespace {

constexpr std::size_t kMostRuns = 300;
constexpr std::ptrdiff_t kMostRunsPerAgentAndTask = 10;
constexpr std::size_t kMostEpisodesPerRun = 100'000;
constexpr std::chrono::milliseconds kPublishingInterval(250);

AgentInfo outsideAgent(const std::string& name)
{
    // It must not pass for a built-in or saved agent.
    const Strings taken = agentForms();
    const bool collides = name.find(':') != std::string::npos ||
                          std::ranges::any_of(taken, [&](const auto& form) { return sameName(form, name); });
    const std::string id = collides ? fmt::format("{} (outside)", name) : name;
    return {id, id, {{id, trLater("An outside agent, through the server")}}, std::string(kOutsideAgent)};
}

} // namespace

struct OutsideRuns::Entry {
    // Under the mutex.
    std::string key;
    Run run;
    std::size_t logsGranted = 0;
    std::size_t abandoned = 0;
    bool changed = false;

    // For the publishing thread alone.
    RunRecorder recorder;
    std::size_t logsRecorded = 0;
    std::size_t episodesAtMarks = 0;
    std::chrono::steady_clock::time_point nextMarks;
    bool unmarked = false;
    bool unsaved = false;

    /// Brings the marks up to date with the seeds, unless that can wait.
    void mark(Run& latest, std::span<const Seed> seeds, bool isLast);
};

void OutsideRuns::Entry::mark(Run& latest, std::span<const Seed> seeds, bool isLast)
{
    // The marks follow the seeds as they come, until there are more than they use, or enough for them to have settled.
    constexpr std::size_t kSettledMarks = 100;
    const bool areSettled = latest.marks && latest.marks->seedCount < episodesAtMarks;
    unmarked = latest.task->graded && !areSettled && episodesAtMarks < std::min(seeds.size(), kSettledMarks);
    if (const auto started = std::chrono::steady_clock::now(); unmarked && (isLast || started >= nextMarks)) {
        latest.marks = measureMarks(*latest.task, seeds, 1, {});
        episodesAtMarks = seeds.size();
        unmarked = false;
        // Measuring takes a core from the agent, so it gets a small share of the time.
        nextMarks = started + (50 * (std::chrono::steady_clock::now() - started));
    }
}

OutsideRuns::Ticket::Ticket(OutsideRuns& owner, std::shared_ptr<Entry> entry, bool logged)
    : m_owner(owner), m_entry(std::move(entry)), m_log(logged ? std::make_shared<EpisodeLog>() : nullptr)
{
}

OutsideRuns::Ticket::~Ticket()
{
    if (m_entry) {
        const std::scoped_lock lock(m_owner.m_mutex);
        m_entry->logsGranted -= m_log ? 1 : 0;
        m_entry->abandoned += m_played ? 1 : 0;
        m_entry->changed |= m_played;
    }
}

void OutsideRuns::Ticket::finish(const EpisodeResult& result)
{
    const std::scoped_lock lock(m_owner.m_mutex);
    const auto entry = std::exchange(m_entry, nullptr);
    Run& run = entry->run;
    if (!run.hasPlayed(result.seed) && run.results.episodes() < kMostEpisodesPerRun) {
        run.results.add(result);
        run.seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - m_started).count();
        run.logs.resize(run.logs.size() + (m_log ? 1 : 0), m_log);
        entry->changed = true;
    }
}

OutsideRuns::OutsideRuns(bool keepHistory, Server::Listener listener)
    : m_keepHistory(keepHistory), m_listener(std::move(listener)), m_thread(&OutsideRuns::work, this)
{
}

OutsideRuns::~OutsideRuns()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_ending = true;
    }
    m_wake.notify_one();
    m_thread.join();
}

std::unique_ptr<OutsideRuns::Ticket> OutsideRuns::begin(const std::string& agent, const std::string& taskName,
                                                        const Strings& settings, const TaskPtr& task, Seed seed)
{
    const std::string key = task->hash + agent;
    const std::scoped_lock lock(m_mutex);
    const auto latest = std::ranges::find_if(m_entries.rbegin(), m_entries.rend(),
                                             [&](const auto& entry) { return entry->key == key; });
    auto entry = latest == m_entries.rend() || (*latest)->run.hasPlayed(seed) ? nullptr : *latest;
    if (!entry) {
        std::erase_if(m_entries,
                      [](const auto& other) { return other.use_count() == 1 && other->run.results.episodes() == 0; });
        if (m_entries.size() >= kMostRuns ||
            std::ranges::count(m_entries, key, &Entry::key) >= kMostRunsPerAgentAndTask) {
            return nullptr;
        }
        entry = m_entries.emplace_back(std::make_shared<Entry>());
        entry->key = key;
        entry->run = Run::begin(taskName, settings, task, outsideAgent(agent));
        entry->run.startedAt = QDateTime::currentSecsSinceEpoch();
        entry->run.status = RunStatus::Complete;
    }
    const bool logged = entry->logsGranted < Run::keptLogs(*task);
    entry->logsGranted += logged ? 1 : 0;
    return std::make_unique<Ticket>(*this, entry, logged);
}

void OutsideRuns::work()
{
    for (bool isLast = false; !isLast;) {
        std::unique_lock lock(m_mutex);
        isLast = m_wake.wait_for(lock, kPublishingInterval, [this] { return m_ending; });
        auto entries = m_entries;
        std::erase_if(entries, [isLast](const auto& entry) {
            const bool marksAreDue =
                entry->unmarked && (isLast || std::chrono::steady_clock::now() >= entry->nextMarks);
            return entry->run.results.episodes() == 0 || !(entry->changed || entry->unsaved || marksAreDue);
        });
        lock.unlock();

        Runs published;
        std::string problem;
        for (const auto& entry : entries) {
            try {
                publish(*entry, isLast, published, problem);
            } catch (const std::exception& error) {
                problem = error.what();
            }
        }
        if (m_listener && !entries.empty()) {
            m_listener(published, problem);
        }
    }
}

void OutsideRuns::publish(Entry& entry, bool isLast, Runs& published, std::string& problem)
{
    std::unique_lock lock(m_mutex);
    auto run = std::make_shared<Run>(entry.run);
    const std::size_t abandoned = entry.abandoned;
    entry.changed = false;
    lock.unlock();

    std::vector<Seed> seeds(run->results.episodes());
    std::ranges::transform(run->results.seeds, seeds.begin(), &SeedResult::seed);
    run->seeds = formatSeeds(seeds);
    run->plannedEpisodes = seeds.size();
    if (abandoned > 0) {
        run->error = trLater("The agent also began {} episodes that it did not finish, and these are not in its grade.",
                             abandoned);
    }
    entry.mark(*run, seeds, isLast);
    entry.unsaved = m_keepHistory && !isLast && !entry.recorder.isDue();
    if (m_keepHistory && !entry.unsaved) {
        for (; entry.logsRecorded < run->logs.size(); ++entry.logsRecorded) {
            entry.recorder.keep(*run->logs[entry.logsRecorded], *run->task);
        }
        run->id = entry.recorder.save(*run);
        problem = entry.recorder.problem().empty() ? problem : entry.recorder.problem();
    }

    lock.lock();
    entry.run.id = run->id;
    entry.run.marks = run->marks;
    // What the history holds need not stay in memory for as long as the server runs.
    if (run->id > 0 && problem.empty()) {
        entry.run.logs.erase(entry.run.logs.begin(), entry.run.logs.begin() + static_cast<std::ptrdiff_t>(std::exchange(
                                                                                  entry.logsRecorded, 0)));
    }
    published.push_back(std::move(run));
}

} // namespace netdojo::server

// SPDX-License-Identifier: MIT
#pragma once

#include "app/server/server.h"
#include "app/services/history/run_recorder.h"

#include <condition_variable>
#include <thread>

namespace netdojo::server {

/// Gathers the episodes of outside agents into runs: one for each name and task, however many episodes come.
/// A thread of its own measures the marks, stores the runs and tells the listener.
class OutsideRuns
{
public:
    struct Entry;

    /// The place of one episode in a run. If it goes before finish(), the episode counts as abandoned.
    class Ticket
    {
    public:
        Ticket(OutsideRuns& owner, std::shared_ptr<Entry> entry, bool logged);
        ~Ticket();
        Ticket(const Ticket&) = delete;
        Ticket& operator=(const Ticket&) = delete;

        /// Null unless this episode's decisions are to be kept.
        EpisodeLog* log() const { return m_log.get(); }
        void markPlayed() { m_played = true; }
        void finish(const EpisodeResult& result);

    private:
        OutsideRuns& m_owner;
        std::shared_ptr<Entry> m_entry;
        std::shared_ptr<EpisodeLog> m_log;
        bool m_played = false;
        std::chrono::steady_clock::time_point m_started = std::chrono::steady_clock::now();
    };

    OutsideRuns(bool keepHistory, Server::Listener listener);
    ~OutsideRuns();
    OutsideRuns(const OutsideRuns&) = delete;
    OutsideRuns& operator=(const OutsideRuns&) = delete;

    /// A seed that the run has played already starts a new run. Null past the limits on runs: the episode is then
    /// played but not recorded.
    std::unique_ptr<Ticket> begin(const std::string& agent, const std::string& taskName, const Strings& settings,
                                  const TaskPtr& task, Seed seed);

private:
    void work();
    void publish(Entry& entry, bool isLast, Runs& published, std::string& problem);

    bool m_keepHistory;
    Server::Listener m_listener;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    bool m_ending = false;
    std::vector<std::shared_ptr<Entry>> m_entries;
    std::thread m_thread;
};

} // namespace netdojo::server

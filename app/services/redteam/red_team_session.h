// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/agents/agent_catalog.h"
#include "app/services/runs/run.h"
#include "core/redteam/hardening.h"

#include <mutex>

namespace netdojo {

struct RedTeamPlan {
    std::string task;
    std::string agent;
    /// KEY=VALUE
    Strings settings;
    Seed seed = 1;
    /// The seeds of the runs that are stored.
    std::string gradingSeeds = RunPlan().seeds;
    /// Where to write the worst weak spot, if anywhere.
    std::string output;
    /// Either of these asks for hardening: the file to write, or the name to save the policy under.
    std::string hardenedFile;
    std::string hardenedName;
    std::size_t rounds = redteam::HardeningPlan().rounds;
    std::size_t threads = coreCount();
    ModelOverrides model;
    bool keepHistory = true;

    bool hardens() const { return !hardenedFile.empty() || !hardenedName.empty(); }
};

struct RedTeamState {
    enum class Stage : std::uint8_t { Searching, Hardening, Checking, Grading, Complete, Stopped };

    Stage stage = Stage::Searching;
    double share = 0;
    std::string agentName;
    std::string taskName;
    double disguiseBudget = 0;
    /// For each search, the lowest grade of each generation.
    std::vector<std::vector<double>> searches;
    /// Unset for a language model, which is not searched against. Each spot's task has the id that it is saved under.
    std::optional<redteam::Findings> findings;
    redteam::Hardened hardened;
    /// What `--agent` calls the hardened policy, once it is saved.
    std::string hardenedId;
    /// A new search against the hardened policy.
    std::optional<redteam::Findings> findingsAfter;
    /// The agent, and any hardened policy, on the task and on its weak spots.
    Runs grades;
    bool outputWritten = false;
    std::string storageProblem;
};

/// Finds an agent's weak spots, saves them as tasks, hardens if asked, and grades. The studio and the command line
/// both work through this.
class RedTeamSession
{
public:
    /// Checks the whole plan, and that the outputs can be written.
    explicit RedTeamSession(RedTeamPlan plan);

    /// Blocks until the end or until `control` stops it. Either way the best so far is saved.
    void execute(const Control& control);
    /// May be called from any thread.
    RedTeamState state() const;

private:
    redteam::Findings search(const AgentSpec& agent, Seed seed, const Control& control);
    void harden(const redteam::Findings& findings, const Control& control);
    void grade(const Control& control);
    void update(const std::function<void(RedTeamState&)>& change);

    RedTeamPlan m_plan;
    redteam::AttackSpace m_space;
    ReadyAgent m_agent;
    Path m_hardenedFile;
    /// The saved tasks to grade on.
    Strings m_spots;
    mutable std::mutex m_mutex;
    RedTeamState m_state;
};

} // namespace netdojo

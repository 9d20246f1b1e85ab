// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/parallel.h"
#include "core/sim/task.h"

namespace netdojo {

/// The evidence on whether a task separates good agents from bad ones.
struct Audit {
    struct Policy {
        std::string id;
        std::string name;
        bool blind = true;
        double score = 0;
        double passRate = 0;
        double reward = 0;
    };

    struct Feature {
        std::size_t column = 0;

        /// How well it alone ranks attacks against benign traffic, from 0.5 to 1. Unset without both classes.
        std::optional<double> auc;
        bool varies = false;

        /// It has one value for attacks and another for benign traffic.
        bool equalsLabel = false;
    };

    struct Finding {
        enum class Level : std::uint8_t { Passed, Noted, Failed };

        std::string check;
        Level level = Level::Passed;
        std::string text;
    };

    TaskPtr task;
    std::size_t seedCount = 0;

    /// The blind policies, then the heuristic, then the oracle.
    std::vector<Policy> policies;
    std::vector<Feature> features;
    bool hasAttacks = false;

    /// Spearman's, between the policies' rewards and their scores.
    double rankCorrelation = 0;
    std::vector<Finding> findings;

    const Policy& bestBlind() const;
    const Policy& heuristic() const { return policies[policies.size() - 2]; }
    const Policy& oracle() const { return policies.back(); }
    bool passed() const;
};

/// Plays 200 seeds per policy. Gives nothing if stopped.
std::optional<Audit> auditTask(const TaskPtr& task, std::size_t threads, const Control& control);

/// Puts an audit's measurements into plain words, and judges them.
std::vector<Audit::Finding> judgeAudit(const Audit& audit);

} // namespace netdojo

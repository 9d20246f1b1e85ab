// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/playbook.h"
#include "core/sim/random.h"
#include "core/sim/task.h"

namespace netdojo::redteam {

/// A setting per lever.
using Attack = std::vector<double>;

/// The attacks that a task's playbook allows, as the points of a unit cube.
class AttackSpace
{
public:
    /// Throws unless the task is a simulated one.
    explicit AttackSpace(TaskPtr task);

    const Task& task() const { return *m_task; }
    const TaskPtr& sharedTask() const { return m_task; }
    const Playbook& playbook() const { return m_playbook; }
    std::size_t size() const { return m_playbook.levers.size(); }

    /// Whatever the point, the attack is within the disguise budget. The `barred` levers stay as usual.
    Attack attackAt(std::span<const double> point, std::span<const std::size_t> barred = {}) const;
    Attack randomAttack(Random random) const;
    TaskPtr taskFor(const Attack& attack) const;
    /// What the attacker does with these levers, in words and in the order given.
    std::string describe(const Attack& attack, std::span<const std::size_t> levers) const;

private:
    TaskPtr m_task;
    Playbook m_playbook;
};

} // namespace netdojo::redteam

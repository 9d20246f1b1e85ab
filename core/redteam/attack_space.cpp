// SPDX-License-Identifier: MIT
#include "core/redteam/attack_space.h"

#include "core/base/json.h"

#include <algorithm>
#include <cmath>

namespace netdojo::redteam {
namespace {

/// Whole hundredths read well in a sentence and in a file.
double rounded(double setting)
{
    return std::round(setting * 100) / 100;
}

double settingOf(const Lever& lever, double share)
{
    switch (lever.kind) {
    case Lever::Kind::Factor: {
        const double factor = 1 + ((lever.reach - 1) * std::abs((2 * share) - 1));
        return rounded(share < 0.5 ? 1 / factor : factor);
    }
    case Lever::Kind::Cover: {
        const auto count = static_cast<double>(lever.covers.size());
        return std::min(count - 1, std::floor(share * count));
    }
    default:
        return rounded(share * lever.reach);
    }
}

/// Joins by a pattern rather than a separator, so that the parts can be translated later.
template <class Link>
std::string chained(const Strings& parts, Link link)
{
    std::string text;
    for (const std::string& part : Strings(parts.rbegin(), parts.rend())) {
        text = text.empty() ? part : link(part, text);
    }
    return text;
}

std::string listed(const Strings& parts)
{
    return chained(parts, [](const auto& first, const auto& rest) { return trLater("{}; {}", first, rest); });
}

} // namespace

AttackSpace::AttackSpace(TaskPtr task) : m_task(std::move(task))
{
    if (m_task->blocks > 0) {
        throw InputError(
            tr("{} is recorded traffic, whose attackers cannot change. Choose a simulated task.", m_task->id));
    }
    m_playbook = findEnvironment(m_task->description->id).playbook(*m_task);
}

Attack AttackSpace::attackAt(std::span<const double> point, std::span<const std::size_t> barred) const
{
    Attack attack;
    std::vector<std::size_t> disguises;
    for (const Lever& lever : m_playbook.levers) {
        const std::size_t index = attack.size();
        const bool isBarred = std::ranges::count(barred, index) > 0;
        attack.push_back(isBarred ? lever.usual() : settingOf(lever, std::clamp(point[index], 0.0, 1.0)));
        if (lever.kind == Lever::Kind::Disguise) {
            disguises.push_back(index);
        }
    }
    // The keenest disguises are paid for first, so a few are complete rather than all of them faint.
    std::ranges::stable_sort(disguises, std::greater(), [&](std::size_t index) { return point[index]; });
    double left = m_playbook.disguiseBudget;
    for (const std::size_t index : disguises) {
        attack[index] = std::min(attack[index], left);
        left = rounded(left - attack[index]);
    }
    return attack;
}

Attack AttackSpace::randomAttack(Random random) const
{
    std::vector<double> point(size());
    std::ranges::generate(point, [&] { return random.uniform(-0.25, 1.25); });
    return attackAt(point);
}

TaskPtr AttackSpace::taskFor(const Attack& attack) const
{
    return compileTask(extendTask(*m_task, m_playbook.changes(attack)));
}

std::string AttackSpace::describe(const Attack& attack, std::span<const std::size_t> levers) const
{
    Strings disguises;
    Strings factors;
    Strings delays;
    for (const std::size_t index : levers) {
        const Lever& lever = m_playbook.levers[index];
        if (lever.kind == Lever::Kind::Disguise) {
            disguises.push_back(trLater("{} {:.0f}%", lever.label, attack[index] * 100));
        } else if (lever.kind == Lever::Kind::Factor) {
            factors.push_back(trLater("{} ×{:.2f}", lever.label, attack[index]));
        } else if (lever.kind == Lever::Kind::Delay) {
            delays.push_back(trLater("holds back for {:.0f}% of the {}", attack[index] * 100, lever.label));
        }
    }
    Strings moves;
    if (!disguises.empty()) {
        const auto cover = std::ranges::find(m_playbook.levers, Lever::Kind::Cover, &Lever::kind);
        const auto position = static_cast<std::size_t>(cover - m_playbook.levers.begin());
        moves.push_back(
            trLater("poses as {} traffic ({})",
                    position == size() ? trLater("benign") : cover->covers[static_cast<std::size_t>(attack[position])],
                    listed(disguises)));
    }
    if (!factors.empty()) {
        moves.push_back(trLater("rescales its attack ({})", listed(factors)));
    }
    moves.insert(moves.end(), delays.begin(), delays.end());
    return chained(moves, [](const auto& first, const auto& rest) { return trLater("{} and {}", first, rest); });
}

} // namespace netdojo::redteam

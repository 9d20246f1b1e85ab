// SPDX-License-Identifier: MIT
#include "app/studio/workspace.h"

#include <algorithm>

namespace netdojo {

Workspace::Workspace(QObject* parent) : QObject(parent) {}

void Workspace::showRuns(const Runs& runs)
{
    if (runs != m_runs) {
        m_runs = runs;
        updateField();
    }
}

bool Workspace::isRunning() const
{
    return std::ranges::any_of(m_runs, &Run::isActive);
}

void Workspace::selectGame(const std::string& gameKey)
{
    m_chosenGame = gameKey;
    updateField();
}

void Workspace::updateField()
{
    // Without a choice, follow the run that is playing; after that, stay where we are.
    const std::string current = m_field.empty() ? "" : m_field.front()->gameKey();
    const auto shown = std::ranges::max_element(m_runs, {}, [&](const RunPtr& run) {
        return std::tuple(run->gameKey() == m_chosenGame, run->status == RunStatus::Running, run->gameKey() == current);
    });
    m_field.clear();
    std::ranges::copy_if(m_runs, std::back_inserter(m_field),
                         [&](const RunPtr& run) { return run->gameKey() == (*shown)->gameKey(); });

    if (std::ranges::none_of(m_field, [this](const RunPtr& run) { return run->hasPlayed(m_seed); })) {
        const auto played =
            std::ranges::find_if(m_field, [](const RunPtr& run) { return run->results.episodes() > 0; });
        m_seed = played == m_field.end() ? 0 : (*played)->results.seeds.front().seed;
    }
    loadReplay();
    Q_EMIT runsChanged();
}

void Workspace::selectSeed(Seed seed)
{
    if (std::ranges::any_of(m_field, [seed](const RunPtr& run) { return run->hasPlayed(seed); })) {
        m_seed = seed;
        loadReplay();
    }
}

void Workspace::loadReplay()
{
    Runs players;
    std::ranges::copy_if(m_field, std::back_inserter(players),
                         [this](const RunPtr& run) { return run->hasPlayed(m_seed); });
    const std::string key = fmt::format(
        "{} {}", m_seed, join(collect(players, [](const RunPtr& run) { return run->uid + statusKey(run->status); })));
    if (std::exchange(m_replayKey, key) == key) {
        return;
    }
    if (m_replay &&
        (players.empty() || m_replay->runs().empty() || m_replay->runs().front()->uid != players.front()->uid)) {
        setReplay(nullptr);
    }
    if (players.empty()) {
        m_loader.cancel();
        return;
    }
    m_loader.start([players, seed = m_seed](
                       const Control& control) { return std::make_shared<const Replay>(players, seed, control); },
                   [this](const ReplayPtr& replay) { setReplay(replay); });
}

void Workspace::setReplay(const ReplayPtr& replay)
{
    m_replay = replay;
    m_row.reset();
    m_focusedRun = 0;
    m_tick = 0;
    m_playing = false;
    Q_EMIT replayChanged();
    Q_EMIT tickChanged();
    Q_EMIT decisionChanged();
}

void Workspace::setTick(int tick)
{
    tick = m_field.empty() ? 0 : std::clamp(tick, 0, m_field.front()->task->ticks - 1);
    if (std::exchange(m_tick, tick) != tick) {
        Q_EMIT tickChanged();
    }
}

void Workspace::setPlaying(bool playing)
{
    if (std::exchange(m_playing, playing) != playing) {
        Q_EMIT tickChanged();
    }
}

void Workspace::selectDecision(std::optional<std::size_t> row, std::size_t run)
{
    if (row != m_row || run != m_focusedRun) {
        m_row = row;
        m_focusedRun = run;
        Q_EMIT decisionChanged();
    }
}

} // namespace netdojo

// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/replay.h"
#include "app/studio/common/background_job.h"

namespace netdojo {

/// What the window is looking at: some runs, one of their games, one seed, one moment and one decision.
/// Panels talk to each other only through this.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);

    const Runs& runs() const { return m_runs; }
    void showRuns(const Runs& runs);
    bool isRunning() const;

    /// The runs of the selected game.
    const Runs& field() const { return m_field; }
    void selectGame(const std::string& gameKey);

    Seed seed() const { return m_seed; }
    /// Ignores a seed that no run has played.
    void selectSeed(Seed seed);

    /// Null until it is loaded.
    const ReplayPtr& replay() const { return m_replay; }

    int tick() const { return m_tick; }
    bool isPlaying() const { return m_playing; }
    void setTick(int tick);
    void setPlaying(bool playing);

    /// A row of the replay, and the position of a run in it.
    std::optional<std::size_t> row() const { return m_row; }
    std::size_t focusedRun() const { return m_focusedRun; }
    void selectDecision(std::optional<std::size_t> row, std::size_t run);

Q_SIGNALS:
    void runsChanged();
    void replayChanged();
    void tickChanged();
    void decisionChanged();

private:
    void updateField();
    void loadReplay();
    void setReplay(const ReplayPtr& replay);

    Runs m_runs;
    Runs m_field;
    std::string m_chosenGame;
    Seed m_seed = 0;
    ReplayPtr m_replay;
    std::string m_replayKey;
    int m_tick = 0;
    bool m_playing = false;
    std::optional<std::size_t> m_row;
    std::size_t m_focusedRun = 0;
    BackgroundJob m_loader;
};

} // namespace netdojo

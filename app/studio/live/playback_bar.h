// SPDX-License-Identifier: MIT
#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace netdojo {

class Workspace;

/// Plays one episode back at a watchable speed, with a seed chooser, steps and a scrubber.
class PlaybackBar : public QWidget
{
    Q_OBJECT

public:
    explicit PlaybackBar(Workspace& workspace);

private:
    void listSeeds();
    void chooseSeed();
    void showTick();
    void togglePlaying();
    void advance();
    int lastTick() const;

    Workspace& m_workspace;
    QToolButton* m_play;
    QComboBox* m_seeds;
    QComboBox* m_speed;
    QSlider* m_scrubber;
    QLabel* m_position;
    QTimer m_frames;
    QElapsedTimer m_clock;
    double m_partTick = 0;
};

} // namespace netdojo

// SPDX-License-Identifier: MIT
#include "app/studio/live/playback_bar.h"

#include "app/studio/common/widgets.h"
#include "app/studio/workspace.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>

namespace netdojo {
namespace {

/// Later seeds can be typed in.
constexpr std::size_t kListedSeeds = 100;

QToolButton* newPlaybackButton(const QString& text, const QString& purpose)
{
    QToolButton* button = newChip(text);
    button->setCheckable(false);
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    return button;
}

} // namespace

PlaybackBar::PlaybackBar(Workspace& workspace)
    : m_workspace(workspace), m_play(newPlaybackButton(tr("Pause"), tr("Play or pause the episode"))),
      m_seeds(new QComboBox), m_speed(new QComboBox), m_scrubber(new QSlider(Qt::Horizontal)),
      m_position(newLabel({}, TextRole::Muted))
{
    QToolButton* back = newPlaybackButton("‹", tr("One tick back"));
    QToolButton* forward = newPlaybackButton("›", tr("One tick forward"));
    m_play->setMinimumWidth(m_play->sizeHint().width() + 8);
    m_seeds->setEditable(true);
    m_seeds->setInsertPolicy(QComboBox::NoInsert);
    m_seeds->setCompleter(nullptr);
    m_seeds->setMinimumContentsLength(4);
    m_seeds->setAccessibleName(tr("Seed"));
    for (const int speed : {1, 4, 16, 64, 256}) {
        m_speed->addItem(tr("%1 ticks/s").arg(speed), speed);
    }
    m_speed->setCurrentIndex(2);
    m_speed->setAccessibleName(tr("Playback speed"));
    m_scrubber->setAccessibleName(tr("Tick"));

    QHBoxLayout* row = newRow(
        {back, m_play, forward, m_scrubber, m_position, m_speed, newLabel(tr("Seed"), TextRole::Muted), m_seeds});
    row->setContentsMargins({});
    setLayout(row);

    m_frames.setInterval(40);
    connect(&m_frames, &QTimer::timeout, this, &PlaybackBar::advance);
    connect(m_play, &QToolButton::clicked, this, &PlaybackBar::togglePlaying);
    connect(back, &QToolButton::clicked, this, [this] { m_workspace.setTick(m_workspace.tick() - 1); });
    connect(forward, &QToolButton::clicked, this, [this] { m_workspace.setTick(m_workspace.tick() + 1); });
    connect(m_scrubber, &QSlider::valueChanged, &workspace, &Workspace::setTick);
    connect(m_seeds, &QComboBox::activated, this, &PlaybackBar::chooseSeed);
    connect(m_seeds->lineEdit(), &QLineEdit::returnPressed, this, &PlaybackBar::chooseSeed);
    connect(&workspace, &Workspace::replayChanged, this, &PlaybackBar::listSeeds);
    connect(&workspace, &Workspace::tickChanged, this, &PlaybackBar::showTick);
    listSeeds();
    showTick();
}

int PlaybackBar::lastTick() const
{
    return m_workspace.field().empty() ? 0 : m_workspace.field().front()->task->ticks - 1;
}

void PlaybackBar::listSeeds()
{
    setEnabled(m_workspace.replay() != nullptr);
    m_seeds->clear();
    if (!m_workspace.field().empty()) {
        const auto& seeds = std::ranges::max(m_workspace.field(), {}, [](const RunPtr& run) {
                                return run->results.episodes();
                            })->results.seeds;
        for (const SeedResult& seed : std::span(seeds).first(std::min(seeds.size(), kListedSeeds))) {
            m_seeds->addItem(QString::number(seed.seed));
        }
    }
    m_seeds->setCurrentIndex(m_seeds->findText(QString::number(m_workspace.seed())));
    m_seeds->setEditText(QString::number(m_workspace.seed()));
    m_scrubber->setMaximum(lastTick());
    m_position->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Tick %1").arg(lastTick())) + 2);
}

void PlaybackBar::chooseSeed()
{
    m_workspace.selectSeed(m_seeds->currentText().toULongLong());
    m_seeds->setEditText(QString::number(m_workspace.seed()));
}

void PlaybackBar::showTick()
{
    m_scrubber->setValue(m_workspace.tick());
    m_position->setText(tr("Tick %1").arg(m_workspace.tick()));
    m_play->setText(m_workspace.isPlaying() ? tr("Pause") : tr("▶ Play"));
    if (!m_workspace.isPlaying()) {
        m_frames.stop();
    }
}

void PlaybackBar::togglePlaying()
{
    if (!m_workspace.isPlaying() && m_workspace.tick() == lastTick()) {
        m_workspace.setTick(0);
    }
    m_partTick = 0;
    m_clock.start();
    m_frames.start();
    m_workspace.setPlaying(!m_workspace.isPlaying());
}

void PlaybackBar::advance()
{
    m_partTick += static_cast<double>(m_clock.restart()) / 1000 * m_speed->currentData().toInt();
    const int steps = static_cast<int>(m_partTick);
    m_partTick -= steps;
    m_workspace.setTick(m_workspace.tick() + steps);
    m_workspace.setPlaying(m_workspace.tick() < lastTick());
}

} // namespace netdojo

// SPDX-License-Identifier: MIT
#include "app/studio/live/live_page.h"

#include "app/services/reports/wording.h"
#include "app/studio/common/section_view.h"
#include "app/studio/common/widgets.h"
#include "app/studio/decisions/decision_panel.h"
#include "app/studio/live/score_tiles.h"
#include "app/studio/live/timeline_card.h"
#include "app/studio/workspace.h"

#include <QComboBox>
#include <QSplitter>

namespace netdojo {

LivePage::LivePage(Workspace& workspace)
    : m_workspace(workspace), m_hint(newHint(tr("Tick a task and some agents on the left, then press Run."))),
      m_content(new QWidget), m_taskBar(new QWidget), m_marks(newLabel({}, TextRole::Muted)), m_games(new QComboBox),
      m_tiles(new ScoreTiles), m_decisions(new DecisionPanel(workspace))
{
    m_games->setAccessibleName(tr("Task shown"));
    m_games->setMinimumContentsLength(26);
    m_games->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_taskBar->setLayout(newRow({m_marks, m_games}));
    m_taskBar->layout()->setContentsMargins(0, 0, 10, 0);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(8);
    splitter->addWidget(new TimelineCard(workspace));
    splitter->addWidget(m_decisions);
    splitter->setSizes({640, 360});

    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(8);

    column->addWidget(m_tiles);
    column->addWidget(splitter, 1);
    QVBoxLayout* layout = makeCanvas(this);
    layout->addWidget(m_hint);
    layout->addWidget(m_content);

    connect(m_games, &QComboBox::activated, this,
            [this] { m_workspace.selectGame(m_games->currentData().toString().toStdString()); });
    connect(&workspace, &Workspace::runsChanged, this, &LivePage::refresh);
    refresh();
}

void LivePage::refresh()
{
    const Runs& field = m_workspace.field();
    m_hint->setVisible(field.empty());
    m_content->setVisible(!field.empty());
    m_tiles->setRuns(field);

    QStringList keys;
    QStringList titles;
    for (const RunPtr& run : m_workspace.runs()) {
        if (!keys.contains(qstr(run->gameKey()))) {
            keys.append(qstr(run->gameKey()));
            titles.append(qstr(taskTitle(*run)));
        }
    }
    if (std::exchange(m_listedGames, keys) != keys) {
        m_games->clear();
        for (qsizetype index = 0; index < keys.size(); ++index) {
            m_games->addItem(titles[index], keys[index]);
        }
    }
    const auto marks = field.empty() ? std::nullopt : field.front()->marks;
    m_marks->setText(
        marks ? tr("Best blind %1 · oracle %2").arg(qstr(scoreText(marks->blind)), qstr(scoreText(marks->oracle)))
              : QString());
    m_marks->setToolTip(marks ? plainToolTip(qstr(marksText(*marks))) : QString());
    m_games->setVisible(!keys.isEmpty());
    m_games->setCurrentIndex(field.empty() ? -1 : m_games->findData(qstr(field.front()->gameKey())));
}

} // namespace netdojo

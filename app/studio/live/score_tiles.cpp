// SPDX-License-Identifier: MIT
#include "app/studio/live/score_tiles.h"

#include "app/services/reports/flagged_flows.h"
#include "app/services/reports/wording.h"
#include "app/studio/common/widgets.h"

#include <QScrollBar>

namespace netdojo {

class ScoreTiles::Tile : public QFrame
{
public:
    Tile()
    {
        m_score->setFont(scaledFont(font(), 1.6, QFont::Bold));
        m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QVBoxLayout* layout = makeCard(this);
        layout->setSpacing(0);
        layout->setContentsMargins(10, 6, 8, 6);
        QHBoxLayout* top = newRow({m_name, m_badge});
        top->setStretch(0, 1);
        QHBoxLayout* middle = newRow({m_score, m_interval});
        middle->setStretch(1, 1);
        layout->addLayout(top);
        layout->addLayout(middle);
        layout->addWidget(m_metrics);

        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setMinimumWidth(fontMetrics().horizontalAdvance("0") * 28);
    }

    void setRun(const RunPtr& run)
    {
        if (std::exchange(m_run, run) == run) {
            return;
        }
        Cell name = agentCell(*run);
        name.strong = true;
        m_name->setCell(name);
        m_badge->setCell(resultBadge(*run));
        const Results& results = run->results;
        const bool played = run->hasGrade();
        const Estimate score = results.score();
        m_score->setText(played ? qstr(scoreText(score.mean)) : "–");
        m_interval->setText(
            played ? qstr(intervalText(score) + " · " + episodeCountText(*run->task, results.episodes())) : QString());
        if (!run->task->graded) {
            m_score->setText(qstr(countText(flaggedCount(*run))));
            m_interval->setText(qstr(netdojo::tr("flagged of {}", countText(results.tally.decisions()))));
        }

        Strings headlines;
        const auto metrics = results.meanMetrics();
        for (std::size_t metric = 0; metric < metrics.size() && played; ++metric) {
            if (const MetricSpec& spec = run->task->description->metrics[metric]; spec.headline) {
                headlines.push_back(translated(spec.label) + ' ' + spec.display(metrics[metric]));
            }
        }
        m_metrics->setText(qstr(run->error.empty() ? join(headlines, " · ") : translated(run->error)));
    }

private:
    RunPtr m_run;
    CellLabel* m_name = new CellLabel;
    CellLabel* m_badge = new CellLabel;
    QLabel* m_score = newLabel();
    QLabel* m_interval = new ElidedLabel(TextRole::Muted);
    QLabel* m_metrics = new ElidedLabel(TextRole::Muted);
};

ScoreTiles::ScoreTiles()
{
    auto* content = new QWidget;
    QVBoxLayout* layout = makeCanvas(content);
    layout->setContentsMargins({});
    layout->addLayout(m_row = new QHBoxLayout);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ScoreTiles::setRuns(const Runs& runs)
{
    for (; m_tiles.size() > runs.size(); m_tiles.pop_back()) {
        delete m_tiles.back();
    }
    while (m_tiles.size() < runs.size()) {
        m_row->addWidget(m_tiles.emplace_back(new Tile), 1);
        m_tiles.back()->show();
    }
    for (std::size_t index = 0; index < runs.size(); ++index) {
        m_tiles[index]->setRun(runs[index]);
    }
    fitHeight();
}

void ScoreTiles::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    fitHeight();
}

void ScoreTiles::fitHeight()
{
    const QSize needed = widget()->minimumSizeHint();
    setFixedHeight(needed.height() + (needed.width() > width() ? horizontalScrollBar()->sizeHint().height() : 0));
}

} // namespace netdojo

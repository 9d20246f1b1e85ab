// SPDX-License-Identifier: MIT
#include "app/studio/redteam/red_team_page.h"

#include "app/services/reports/red_team_section.h"
#include "app/studio/common/chart_view.h"
#include "app/studio/common/section_view.h"
#include "app/studio/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace netdojo {
namespace {

void offerChoices(QComboBox* box, const std::vector<Choice>& choices)
{
    const QVariant chosen = box->currentData();
    box->clear();
    std::ranges::for_each(choices, [&](const Choice& choice) { box->addItem(qstr(choice.title), qstr(choice.id)); });
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

} // namespace

RedTeamPage::RedTeamPage(std::function<RunPlan()> setUp)
    : m_setUp(std::move(setUp)), m_agent(new QComboBox), m_task(new QComboBox),
      m_find(newButton(tr("▶ Find weak spots"), this, [this] { start(false); })),
      m_harden(newButton(tr("Harden"), this, [this] { start(true); })),
      m_stop(newButton(tr("Stop and keep"), this, [this] { m_job.stop(); })),
      m_progress(new ShareBar(tr("Progress of the red team"))), m_status(newParagraph({}, TextRole::Muted)),
      m_error(newParagraph({}, TextRole::Error)), m_chartTitle(newLabel({}, TextRole::Title)),
      m_chartNote(new ElidedLabel(TextRole::Muted)), m_chart(new ChartView), m_findings(new SectionView),
      m_job(120, [this] { showState(); })
{
    auto* card = new QFrame;
    QVBoxLayout* chartLayout = makeCard(card);
    QHBoxLayout* heading = newRow({m_chartTitle, m_chartNote});
    heading->setStretchFactor(m_chartNote, 1);
    chartLayout->addLayout(heading);
    chartLayout->addWidget(m_chart, 1);
    m_chartCard = card;
    m_chartCard->hide();
    m_findings->setHint(tr("Find weak spots searches for the attacks that beat an agent, and saves them as tasks.\n"
                           "Harden then trains against them, in about a minute, and saves a new agent."));
    for (QWidget* pane : std::initializer_list<QWidget*>{m_chartCard, m_findings}) {
        pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    QVBoxLayout* layout = makeCanvas(this);
    layout->addWidget(buildControls());
    layout->addWidget(m_chartCard, 2);
    layout->addWidget(m_findings, 3);
    // Takes the room until the first generation, while there is neither chart nor finding.
    layout->addStretch();

    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        m_chartCard->hide();
        showMessage(m_error, message);
        updateButtons();
    });
    updateButtons();
}

QWidget* RedTeamPage::buildControls()
{
    m_find->setObjectName("primary");
    m_agent->setAccessibleName(tr("Agent to attack"));
    m_task->setAccessibleName(tr("Task to attack it on"));
    m_agent->setPlaceholderText(tr("Tick an agent on the left"));
    m_task->setPlaceholderText(tr("Tick a task on the left"));
    auto* card = new QFrame;
    QVBoxLayout* layout = makeCard(card);
    layout->setSpacing(5);
    QHBoxLayout* row = newRow({m_find, m_harden, m_stop, m_agent, m_task});
    for (QComboBox* box : {m_agent, m_task}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->setStretchFactor(box, 1);
    }
    layout->addLayout(row);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_error, m_status, m_progress}) {
        layout->addWidget(widget);
    }
    return card;
}

void RedTeamPage::offer(const std::vector<Choice>& agents, const std::vector<Choice>& tasks)
{
    offerChoices(m_agent, agents);
    offerChoices(m_task, tasks);
    updateButtons();
}

void RedTeamPage::start(bool hardens)
{
    const RunPlan setUp = m_setUp();
    const RedTeamPlan asked{.task = m_task->currentData().toString().toStdString(),
                            .agent = m_agent->currentData().toString().toStdString(),
                            .settings = setUp.settings,
                            .gradingSeeds = setUp.seeds,
                            .model = setUp.model};
    m_job.execute(
        [asked, hardens] {
            RedTeamPlan plan = asked;
            plan.hardenedName = hardens ? freeAgentName("hardened", plan.task) : "";
            return plan;
        },
        [this] { m_shownStage.reset(); }, [this] { finish(); });
    showMessage(m_error, {});
    m_progress->setShare(0);
    updateButtons();
}

void RedTeamPage::showState()
{
    const RedTeamState state = m_job.session()->state();
    m_status->setText(qstr(redTeamProgressText(state)));
    m_progress->setShare(state.share);
    const Chart chart = redTeamChart(state);
    m_chartCard->setVisible(!chart.series.empty());
    m_chartTitle->setText(qstr(chart.title));
    m_chartNote->setText(qstr(chart.note));
    m_chart->setAccessibleName(qstr(chart.title));
    m_chart->setChart(chart);
    if (std::exchange(m_shownStage, state.stage) != state.stage) {
        const Section section = redTeamSection(state);
        m_findings->setSection(section);
        m_findings->setVisible(!section.blocks.empty());
    }
}

void RedTeamPage::finish()
{
    showState();
    updateButtons();
    const RedTeamState state = m_job.session()->state();
    showMessage(m_error, qstr(state.storageProblem));
    Q_EMIT finished(qstr(state.hardenedId), state.grades);
}

void RedTeamPage::updateButtons()
{
    const bool working = isWorking();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_find, m_harden, m_agent, m_task}) {
        widget->setEnabled(!working && m_agent->count() > 0 && m_task->count() > 0);
    }
    m_stop->setEnabled(working);
    m_status->setVisible(working);
    m_progress->setVisible(working);
}

} // namespace netdojo

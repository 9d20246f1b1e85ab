// SPDX-License-Identifier: MIT
#include "app/studio/train/train_page.h"

#include "app/services/agents/agent_catalog.h"
#include "app/services/reports/training_section.h"
#include "app/studio/common/chart_view.h"
#include "app/studio/common/section_view.h"
#include "app/studio/common/widgets.h"
#include "app/studio/train/training_form.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace netdojo {
namespace {

enum TrainView : std::uint8_t { HintView, ChartsView, AdvancedView };

} // namespace

TrainPage::TrainPage(std::function<RunPlan()> setUp)
    : m_setUp(std::move(setUp)), m_name(new QLineEdit), m_train(newButton(tr("▶ Train"), this, [this] { train(); })),
      m_pause(newButton(tr("Pause training"), this, [this] { m_job.setPaused(m_pause->isChecked()); })),
      m_stop(newButton(tr("Stop and keep"), this, [this] { m_job.stop(); })),
      m_resume(newButton(tr("Resume"), this, [this] { resume(m_stoppedName); })), m_advanced(newChip(tr("Advanced"))),
      m_progress(new ShareBar(tr("Progress of training"))), m_headline(newParagraph({}, TextRole::Headline)),
      m_detail(newParagraph({}, TextRole::Muted)), m_error(newParagraph({}, TextRole::Error)),
      m_chartNote(new ElidedLabel(TextRole::Muted)), m_form(new TrainingForm), m_views(new QStackedWidget),
      m_job(80, [this] { showState(); })
{
    auto* formArea = new QScrollArea;
    formArea->setWidget(m_form);
    formArea->setWidgetResizable(true);
    formArea->setObjectName("card");
    m_views->addWidget(
        newHint(tr("Tick a task on the left and press Train. In a few seconds you have an agent to compare.\n"
                   "Tick several tasks of one environment for a generalist.")));
    m_views->addWidget(buildCharts());
    m_views->addWidget(formArea);
    m_views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QVBoxLayout* layout = makeCanvas(this);
    layout->addWidget(buildControls());
    layout->addWidget(m_views, 1);

    connect(m_advanced, &QToolButton::toggled, this, &TrainPage::updateButtons);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        showMessage(m_error, message);
        showMessage(m_headline, {});
        showMessage(m_detail, {});
        updateButtons();
    });
    updateButtons();
}

QWidget* TrainPage::buildControls()
{
    m_name->setObjectName("policyName");
    m_name->setAccessibleName(tr("Name of the agent"));
    m_name->setPlaceholderText(tr("Name of the agent (optional)"));
    m_train->setObjectName("primary");
    m_pause->setCheckable(true);
    m_headline->hide();
    m_detail->hide();

    auto* card = new QFrame;
    QVBoxLayout* layout = makeCard(card);
    layout->setSpacing(5);
    QHBoxLayout* row = newRow({m_train, m_pause, m_stop, m_resume, m_name, m_advanced});
    row->setStretchFactor(m_name, 1);
    layout->addLayout(row);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_error, m_headline, m_detail, m_progress}) {
        layout->addWidget(widget);
    }
    return card;
}

QWidget* TrainPage::buildCharts()
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    Strings titles = collect(trainingCharts({}, {}), &Chart::title);
    titles.insert(titles.begin(), validationChart({}, {}).title);
    for (const auto& title : titles) {
        auto* card = new QFrame;
        QVBoxLayout* layout = makeCard(card);
        QHBoxLayout* heading = newRow({newLabel(qstr(title), TextRole::Title)});
        layout->addLayout(heading);
        if (const int small = static_cast<int>(m_charts.size()) - 1; small < 0) {
            heading->addWidget(m_chartNote, 1);
            grid->addWidget(card, 0, 0, 2, 1);
        } else {
            grid->addWidget(card, small / 2, 1 + (small % 2));
        }
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(m_charts.emplace_back(new ChartView), 1);
        m_charts.back()->setAccessibleName(qstr(title));
    }
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(2, 3);
    return page;
}

void TrainPage::train()
{
    const RunPlan setUp = m_setUp();
    TrainingPlan plan = m_form->plan();
    plan.tasks = setUp.tasks;
    plan.settings = setUp.settings;
    plan.savedName = m_name->text().trimmed().toStdString();
    start([plan]() mutable {
        if (plan.savedName.empty()) {
            plan.savedName = freeAgentName("ppo", plan.tasks.size() == 1 ? plan.tasks.front() : "generalist");
        }
        return plan;
    });
}

void TrainPage::resume(const std::string& name)
{
    start([name] { return TrainingPlan{.resume = fromPath(placeForAgent(name)), .savedName = name}; });
}

void TrainPage::start(const std::function<TrainingPlan()>& makePlan)
{
    if (isTraining()) {
        return;
    }
    m_job.execute(
        makePlan,
        [this] {
            m_stoppedName.clear();
            m_shownSteps = UINT64_MAX;
            m_advanced->setChecked(false);
            updateButtons();
        },
        [this] { finish(); });
    showMessage(m_error, {});
    m_progress->setShare(0);
    updateButtons();
}

void TrainPage::showState()
{
    const TrainingState state = m_job.session()->state();
    if (std::exchange(m_shownSteps, state.steps) == state.steps) {
        return;
    }
    showMessage(m_headline, tr("Training %1").arg(qstr(m_job.session()->agentId())));
    showMessage(m_detail, qstr(trainingProgressText(state)));
    m_progress->setShare(state.share());
    std::vector<Chart> charts = trainingCharts(state, m_job.session()->agentId());
    charts.insert(charts.begin(), validationChart(state.record, m_job.session()->agentId()));
    m_chartNote->setText(qstr(charts.front().note));
    for (std::size_t index = 0; index < charts.size(); ++index) {
        m_charts[index]->setChart(charts[index]);
    }
}

void TrainPage::finish()
{
    m_shownSteps = UINT64_MAX;
    showState();
    const TrainingState state = m_job.session()->state();
    const Note note = trainingNote(state, m_job.session()->agentId());
    showMessage(m_headline, qstr(note.headline));
    showMessage(m_detail, qstr(join(note.lines, "\n")));
    showMessage(m_error, qstr(state.storageProblem));
    m_stoppedName = state.outcome == learning::Trainer::Outcome::Stopped ? m_job.session()->agentId() : "";
    m_name->clear();
    updateButtons();

    Runs own = state.grades;
    std::erase_if(own, [this](const RunPtr& run) { return run->agent.id != m_job.session()->agentId(); });
    Q_EMIT trained(qstr(m_job.session()->agentId()), own);
}

void TrainPage::updateButtons()
{
    const bool training = isTraining();
    m_train->setEnabled(!training);
    m_name->setEnabled(!training);
    m_pause->setEnabled(training);
    m_pause->setChecked(training && m_pause->isChecked());
    m_stop->setEnabled(training);
    m_resume->setVisible(!training && !m_stoppedName.empty());
    m_progress->setVisible(training);
    const TrainView usual = m_job.session() ? ChartsView : HintView;
    m_views->setCurrentIndex(m_advanced->isChecked() ? AdvancedView : usual);
}

} // namespace netdojo

// SPDX-License-Identifier: MIT
#include "app/studio/setup/setup_panel.h"

#include "app/services/reports/wording.h"
#include "app/studio/common/widgets.h"
#include "app/studio/editors/agent_editor.h"
#include "app/studio/editors/task_editor.h"
#include "app/studio/setup/choices.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace netdojo {
namespace {

constexpr std::string_view kTicksSetting = "ticks=";

QStringList toQt(const Strings& strings)
{
    QStringList list;
    std::ranges::transform(strings, std::back_inserter(list), qstr);
    return list;
}

Strings stringsAt(const QSettings& settings, const char* key, const QStringList& fallback = {})
{
    return collect(settings.value(key, fallback).toStringList(), &QString::toStdString);
}

/// Adds ids that came from elsewhere, such as files named on the command line.
std::vector<Choice> including(std::vector<Choice> choices, const Strings& ids, bool areAgents)
{
    for (const auto& id : ids) {
        if (std::ranges::count(choices, id, &Choice::id) == 0) {
            choices.push_back({id, id, tr("From an earlier run"), "", areAgents});
        }
    }
    return choices;
}

QHBoxLayout* headingWith(const QString& title, QObject* owner,
                         const std::vector<std::pair<QString, std::function<void()>>>& commands)
{
    QHBoxLayout* row = newRow({newLabel(title, TextRole::Heading)});
    row->addStretch();
    for (const auto& [text, work] : commands) {
        QToolButton* chip = newChip(text);
        chip->setCheckable(false);
        QObject::connect(chip, &QToolButton::clicked, owner, work);
        row->addWidget(chip);
    }
    return row;
}

} // namespace

SetupPanel::SetupPanel()
    : m_tasks(new ChoiceList(tr("Tasks"))), m_agents(new ChoiceList(tr("Agents"))), m_seeds(new QLineEdit),
      m_ticks(new QSpinBox), m_settings(new QLineEdit), m_label(new QLineEdit), m_strict(new QCheckBox(tr("Strict"))),
      m_modelOptions(new QWidget), m_estimate(newParagraph({}, TextRole::Muted))
{
    std::ranges::generate(m_errors, [] { return newParagraph({}, TextRole::Error); });
    const auto errorOf = [this](Field field) { return m_errors[static_cast<std::size_t>(field)]; };
    m_tasks->setObjectName("tasks");
    m_agents->setObjectName("agents");
    m_seeds->setObjectName("seeds");
    m_ticks->setObjectName("ticks");
    m_settings->setObjectName("settings");
    m_label->setObjectName("label");
    m_seeds->setToolTip(tr("Numbers and ranges, such as 1-20. More seeds give a narrower interval."));
    m_ticks->setRange(0, 100'000);
    m_ticks->setSpecialValueText(tr("As in the task"));
    m_settings->setPlaceholderText(tr("parameter=value"));
    m_settings->setToolTip(tr("Task parameters, separated by spaces, such as noise_level=0.1 budget=50."));
    m_label->setPlaceholderText(tr("Optional"));

    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->addRow(tr("&Seeds"), m_seeds);
    form->addRow(errorOf(Field::Seeds));
    form->addRow(tr("&Ticks"), m_ticks);
    form->addRow(tr("&Change"), m_settings);
    form->addRow(errorOf(Field::Settings));
    form->addRow(tr("&Label"), m_label);

    m_strict->setToolTip(tr("Stop at the first decision that a fallback would make."));
    m_modelOptions->setLayout(
        newRow({m_strict, newButton(tr("Short trial"), this, [this] { setPlan(plan().asTrial()); })}));
    m_modelOptions->layout()->setContentsMargins({});
    m_modelOptions->hide();
    form->addRow(m_modelOptions);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addLayout(
        headingWith(tr("Tasks"), this, {{tr("Audit or change…"), [this] { editTask(m_tasks->current()); }}}));
    layout->addWidget(m_tasks, 6);
    layout->addWidget(errorOf(Field::Tasks));
    layout->addLayout(headingWith(
        tr("Agents"), this,
        {{tr("Add agent…"), [this] { editAgent({}); }}, {tr("Edit…"), [this] { editAgent(m_agents->current()); }}}));
    layout->addWidget(m_agents, 5);
    layout->addWidget(errorOf(Field::Agents));
    layout->addWidget(newLabel(tr("Run"), TextRole::Heading));
    layout->addLayout(form);
    layout->addWidget(m_estimate);

    m_tasks->setChoices(taskChoices(false));
    m_agents->setChoices(agentChoices(false));
    for (ChoiceList* list : {m_tasks, m_agents}) {
        connect(list, &ChoiceList::ticksChanged, this, &SetupPanel::startReview);
    }
    for (QLineEdit* field : {m_seeds, m_settings}) {
        connect(field, &QLineEdit::textChanged, this, &SetupPanel::startReview);
    }
    connect(m_ticks, &QSpinBox::valueChanged, this, &SetupPanel::startReview);
}

RunPlan SetupPanel::plan() const
{
    RunPlan plan{.tasks = m_tasks->ticked(),
                 .agents = m_agents->ticked(),
                 .seeds = m_seeds->text().toStdString(),
                 .settings = split(m_settings->text().toStdString(), ' '),
                 .label = m_label->text().toStdString()};
    plan.model.strict = m_strict->isChecked();
    if (m_ticks->value() > 0) {
        plan.settings.push_back(fmt::format("{}{}", kTicksSetting, m_ticks->value()));
    }
    return plan;
}

void SetupPanel::setPlan(const RunPlan& plan)
{
    Strings others;
    m_ticks->setValue(0);
    for (const auto& setting : plan.settings) {
        if (setting.starts_with(kTicksSetting)) {
            m_ticks->setValue(qstr(setting.substr(kTicksSetting.size())).toInt());
        } else {
            others.push_back(qstr(setting).remove(' ').toStdString());
        }
    }
    m_settings->setText(qstr(join(others, " ")));
    m_seeds->setText(qstr(plan.seeds));
    m_label->setText(qstr(plan.label));
    m_strict->setChecked(plan.model.strict);
    m_tasks->setTicked(plan.tasks);
    m_agents->setTicked(plan.agents);
    reloadChoices(plan);
}

void SetupPanel::reloadChoices(const RunPlan& wanted)
{
    m_lister.start([](const Control&) { return std::pair(taskChoices(true), agentChoices(true)); },
                   [this, wanted, shown = plan()](const auto& choices) {
                       // Ticks made while the lists were being read win over the wanted ones.
                       const RunPlan now = plan();
                       m_tasks->setChoices(including(choices.first, wanted.tasks, false));
                       m_agents->setChoices(including(choices.second, wanted.agents, true));
                       m_tasks->setTicked(now.tasks == shown.tasks ? wanted.tasks : now.tasks);
                       m_agents->setTicked(now.agents == shown.agents ? wanted.agents : now.agents);
                   });
}

void SetupPanel::offer(Strings RunPlan::* ticked, const std::string& id, bool alone)
{
    RunPlan wanted = plan();
    (wanted.*ticked).resize(alone ? 0 : (wanted.*ticked).size());
    (wanted.*ticked).push_back(id);
    reloadChoices(wanted);
}

void SetupPanel::openEditor(EditorDialog* editor, Strings RunPlan::* ticked, const std::string& editedId)
{
    connect(editor, &EditorDialog::shelfChanged, this,
            [this, ticked, editedId](const QString& name, const QString& message) {
                if (name.isEmpty()) {
                    RunPlan wanted = plan();
                    std::erase(wanted.*ticked, editedId);
                    reloadChoices(wanted);
                } else {
                    offer(ticked, name.toStdString());
                }
                Q_EMIT remarked(message);
            });
    editor->open();
}

void SetupPanel::editTask(const Choice& task)
{
    openEditor(new TaskEditor(this, task.id, task.isSaved), &RunPlan::tasks, task.id);
}

void SetupPanel::editAgent(const Choice& agent)
{
    auto* editor = new AgentEditor(this, agent.id, agent.isSaved);
    connect(editor, &AgentEditor::resumeRequested, this, &SetupPanel::resumeTrainingRequested);
    openEditor(editor, &RunPlan::agents, agent.id);
}

void SetupPanel::restore(const QSettings& settings)
{
    setPlan({.tasks = stringsAt(settings, "setup/tasks", {"firewall-medium"}),
             .agents = stringsAt(settings, "setup/agents", {"heuristic"}),
             .seeds = settings.value("setup/seeds", qstr(RunPlan().seeds)).toString().toStdString(),
             .settings = stringsAt(settings, "setup/settings")});
}

void SetupPanel::store(QSettings& settings) const
{
    const RunPlan current = plan();
    settings.setValue("setup/tasks", toQt(current.tasks));
    settings.setValue("setup/agents", toQt(current.agents));
    settings.setValue("setup/seeds", qstr(current.seeds));
    settings.setValue("setup/settings", toQt(current.settings));
}

SetupPanel::Review SetupPanel::review(const RunPlan& plan, const Control& control)
{
    // The plan is checked a field at a time, so that the message can stand beside the field at fault.
    Field field = Field::Tasks;
    try {
        if (plan.tasks.empty()) {
            return {field, tr("Tick at least one task.").toStdString()};
        }
        for (const auto& name : plan.tasks) {
            field = Field::Tasks;
            const TaskPtr task = taskCatalog().load(name);
            field = Field::Settings;
            withSettings(task, plan.settings);
        }
        field = Field::Seeds;
        parseSeeds(plan.seeds);
        field = Field::Agents;
        if (plan.agents.empty()) {
            return {field, tr("Tick at least one agent.").toStdString()};
        }
        const Forecast forecast = RunQueue(plan).forecast(control);
        return {std::nullopt, forecastText(forecast), forecast.modelCalls > 0};
    } catch (const InputError& error) {
        return {field, error.what()};
    }
}

void SetupPanel::startReview()
{
    Q_EMIT planChanged();
    m_reviewer.start([plan = plan()](const Control& control) { return review(plan, control); },
                     [this](const Review& result) { showReview(result); });
}

void SetupPanel::showReview(const Review& review)
{
    constexpr qsizetype kLongestError = 160;
    const QString message = qstr(review.message);
    for (std::size_t field = 0; field < kFieldCount; ++field) {
        const bool faulty = review.faulty == static_cast<Field>(field);
        const QString shown = message.size() > kLongestError ? message.left(kLongestError) + "…" : message;
        showMessage(m_errors[field], faulty ? shown : QString());
        m_errors[field]->setToolTip(plainToolTip(message));
    }
    m_modelOptions->setVisible(review.asksModel);
    showMessage(m_estimate, review.faulty ? QString() : message);
}

} // namespace netdojo

// SPDX-License-Identifier: MIT
#include "app/studio/editors/task_editor.h"

#include "app/services/reports/audit_section.h"
#include "app/services/saved_tasks.h"
#include "app/studio/common/number_box.h"
#include "app/studio/common/section_view.h"
#include "app/studio/common/widgets.h"
#include "core/base/json.h"
#include "core/flows/imports.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace netdojo {
namespace {

Json taskDocument(const std::string& name)
{
    return *taskCatalog().load(name)->document;
}

} // namespace

TaskEditor::TaskEditor(QWidget* parent, const std::string& id, bool isSaved)
    : EditorDialog(
          parent, tr("Task"),
          {savedTaskNames, saveTask, deleteSavedTask, [](const Path& file) { return taskDocument(fromPath(file)); }},
          isSaved ? id : ""),
      m_summary(new QLineEdit), m_formArea(new QScrollArea), m_details(new QPlainTextEdit),
      m_auditView(new SectionView(SectionView::Look::Flat))
{
    header()->addRow(tr("S&ummary"), m_summary);
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_details->setObjectName("details");
    m_details->setAccessibleName(tr("Traffic and grading"));
    m_details->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_details->setTabChangesFocus(true);
    auto* tabs = new QTabWidget;
    tabs->addTab(m_formArea, tr("Parameters"));
    tabs->addTab(m_details, tr("Traffic and grading"));

    auto* body = new QWidget;
    auto* columns = new QHBoxLayout(body);
    columns->setContentsMargins({});
    columns->addWidget(tabs, 4);
    columns->addWidget(m_auditView, 3);
    setBody(body);
    resizeInLines(this, 78, 44);

    m_auditDelay.setSingleShot(true);
    m_auditDelay.setInterval(300);
    connect(&m_auditDelay, &QTimer::timeout, this, &TaskEditor::startAudit);
    connect(m_details, &QPlainTextEdit::textChanged, &m_auditDelay, qOverload<>(&QTimer::start));
    connect(&m_auditor, &BackgroundJob::failed, m_auditView, &SectionView::setHint);
    if (!isSaved || id.starts_with(flows::kImportPrefix)) {
        suggestName(netdojo::tr("{} copy", fromPath(toPath(id).stem())));
    }
    load([id] { return taskDocument(id); });
}

void TaskEditor::setDocument(const Json& document)
{
    m_base = compileTask(document);
    m_ticks = m_base->ticks;
    m_summary->setText(qstr(translated(m_base->summary)));
    m_formArea->setWidget(buildForm());
    Json details{{"grading", document["grading"]},
                 {"separable_by_design", m_base->separableByDesign},
                 {"traffic", document["traffic"]}};
    details["grading"].erase("pass_mark");
    m_details->setPlainText(qstr(toText(details, 2)));
    // The delay is for typing.
    m_auditDelay.stop();
    startAudit();
}

QWidget* TaskEditor::buildForm()
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    const auto addNumber = [&](const std::string& name, const QString& label, const Range& range, double value,
                               const QString& help) {
        auto* box = new NumberBox(range, value);
        box->setObjectName(qstr(name));
        box->setToolTip(qstr(name));
        addExplainedRow(form, label, box,
                        tr("%1 (%L2 to %L3)").arg(help).arg(range.low, 0, 'g', 10).arg(range.high, 0, 'g', 10));
        connect(box, &QDoubleSpinBox::valueChanged, &m_auditDelay, qOverload<>(&QTimer::start));
        return box;
    };
    m_passMark =
        addNumber("pass_mark", tr("Pass mark"), {}, m_base->grader.passMark, tr("The score that an episode needs."));
    m_parameters.clear();
    for (const ParameterSpec& spec : m_base->description->parameters) {
        m_parameters.push_back(addNumber(spec.name, qstr(translated(spec.label)),
                                         {spec.low, spec.high, spec.kind == ParameterSpec::Kind::Whole},
                                         m_base->parameter(spec.name), qstr(translated(spec.help))));
        if (spec.name == "ticks") {
            connect(m_parameters.back(), &QDoubleSpinBox::valueChanged, this, &TaskEditor::scaleAllowances);
        }
    }

    auto* actions = new QGridLayout;
    m_actions.clear();
    for (const ActionSpec& spec : m_base->description->actions) {
        const auto index = static_cast<int>(m_actions.size());
        QCheckBox* box = m_actions.emplace_back(new QCheckBox(qstr(spec.name)));
        box->setChecked(m_base->playedAs[m_actions.size() - 1] == index);
        box->setEnabled(spec.fallback != index);
        box->setToolTip(qstr(translated(spec.effect)));
        connect(box, &QCheckBox::toggled, &m_auditDelay, qOverload<>(&QTimer::start));
        actions->addWidget(box, index / 3, index % 3);
    }
    form->addRow(tr("Actions"), actions);
    return page;
}

void TaskEditor::scaleAllowances(double ticks)
{
    for (std::size_t index = 0; index < m_parameters.size(); ++index) {
        if (m_base->description->parameters[index].kind == ParameterSpec::Kind::PerEpisode) {
            m_parameters[index]->setValue(m_parameters[index]->value() * ticks / m_ticks);
        }
    }
    m_ticks = ticks;
}

Json TaskEditor::document() const
{
    if (!m_base) {
        throw InputError(netdojo::tr("No task is open."));
    }
    const Json details = within(netdojo::tr("Traffic and grading"),
                                [this] { return parseJson(m_details->toPlainText().toStdString()); });
    JsonObject(details).allowOnly({"grading", "separable_by_design", "traffic"});
    Json result = *m_base->document;
    result.update(details);
    result["grading"] = JsonObject(details).object("grading").json();
    result["grading"]["pass_mark"] = m_passMark->value();
    result["id"] = result["name"] = name();
    const std::string summary = m_summary->text().toStdString();
    result["summary"] = summary == translated(m_base->summary) ? m_base->summary : summary;
    const Description& description = *m_base->description;
    for (std::size_t index = 0; index < m_parameters.size(); ++index) {
        result["parameters"][description.parameters[index].name] = tidyNumber(m_parameters[index]->value());
    }
    result["actions"] = Json::array();
    for (std::size_t index = 0; index < m_actions.size(); ++index) {
        if (m_actions[index]->isChecked()) {
            result["actions"].push_back(description.actions[index].name);
        }
    }
    return *compileTask(result)->document;
}

void TaskEditor::startAudit()
{
    try {
        m_auditor.start(
            [task = compileTask(document())](const Control& control) { return auditTask(task, coreCount(), control); },
            [this](const std::optional<Audit>& audit) {
                m_auditView->setSection(audit ? auditSection(*audit) : Section());
            });
        m_auditView->setHint(tr("Auditing: playing blind policies, the heuristic and the oracle…"));
        showError({});
    } catch (const InputError& error) {
        m_auditor.cancel();
        m_auditView->setHint(tr("The audit runs once the task is valid."));
        showError(error.what());
    }
}

} // namespace netdojo

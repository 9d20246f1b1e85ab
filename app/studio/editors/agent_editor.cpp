// SPDX-License-Identifier: MIT
#include "app/studio/editors/agent_editor.h"

#include "app/services/agents/agent_catalog.h"
#include "app/services/llm/keys.h"
#include "app/services/reports/training_section.h"
#include "app/studio/common/section_view.h"
#include "app/studio/common/widgets.h"
#include "app/studio/editors/model_form.h"
#include "app/studio/editors/rules_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace netdojo {

namespace {

enum AgentKind : std::uint8_t { ModelKind, RulesKind, PolicyKind };

} // namespace

AgentEditor::AgentEditor(QWidget* parent, const std::string& id, bool isSaved)
    : EditorDialog(parent, tr("Agent"), {savedAgentNames, saveAgent, deleteSavedAgent, readAgentFile},
                   isSaved ? id : ""),
      m_kind(new QComboBox), m_model(new ModelForm), m_rules(new RulesForm), m_policyView(new SectionView),
      m_resume(newButton(tr("Resume training"), this, [this, id] {
          Q_EMIT resumeRequested(id);
          reject();
      }))
{
    m_kind->setObjectName("kind");
    m_kind->addItems({tr("Language model"), tr("Rules"), tr("Trained policy")});
    header()->addRow(tr("&Kind"), m_kind);
    auto* forms = new QStackedWidget;
    forms->addWidget(m_model);
    forms->addWidget(m_rules);
    auto* policyPage = new QWidget;
    auto* policyLayout = new QVBoxLayout(policyPage);
    policyLayout->setContentsMargins({});
    policyLayout->addWidget(m_policyView);
    policyLayout->addWidget(m_resume, 0, Qt::AlignLeft);
    m_policyView->setHint(tr("Train a policy in the Train tab, or open a policy file."));
    m_resume->hide();
    forms->addWidget(policyPage);
    setBody(forms);
    connect(m_kind, &QComboBox::currentIndexChanged, forms, &QStackedWidget::setCurrentIndex);
    resizeInLines(this, 60, 42);

    if (isSaved) {
        load([id] { return loadSavedAgent(id); });
    } else {
        m_kind->setCurrentIndex(id == "heuristic" ? RulesKind : ModelKind);
        const auto suggest = [this] {
            const std::array names{netdojo::tr("My model"), netdojo::tr("My rules"), netdojo::tr("My policy")};
            suggestName(names[static_cast<std::size_t>(m_kind->currentIndex())]);
        };
        connect(m_kind, &QComboBox::currentIndexChanged, this, suggest);
        suggest();
    }
}

bool AgentEditor::editsModel() const
{
    return m_kind->currentIndex() == ModelKind;
}

Json AgentEditor::document() const
{
    if (m_kind->currentIndex() == PolicyKind) {
        if (!m_policy) {
            throw InputError(netdojo::tr("No policy is open."));
        }
        return *m_policy;
    }
    if (!editsModel()) {
        return m_rules->document();
    }
    std::ranges::for_each(m_model->typedKeys(), [](const auto& entry) { checkKey(entry.second); });
    return ModelSettings::read(m_model->settings().toJson()).toJson();
}

void AgentEditor::setDocument(const Json& document)
{
    if (isPolicy(document)) {
        learning::Policy::read(document);
        m_policy = std::make_shared<const Json>(document);
        const Json training = document.value("training", Json());
        Section section{.blocks = policyBlocks(toText({{"training", training}}), name())};
        dropEmptyTables(section);
        m_policyView->setSection(section);
        m_kind->setCurrentIndex(PolicyKind);
        m_resume->setVisible(isSaved() && document.contains("resume") &&
                             !learning::TrainingRecord::read(JsonObject(training)).isComplete());
        return;
    }
    if (isModelAgent(document)) {
        m_model->setSettings(ModelSettings::read(document));
    } else {
        m_rules->setRules(RuleSet::read(document));
    }
    m_kind->setCurrentIndex(isModelAgent(document) ? ModelKind : RulesKind);
}

std::function<std::string(const Control&)> AgentEditor::afterSaving() const
{
    if (!editsModel()) {
        return {};
    }
    return [keys = m_model->typedKeys()](const Control& control) {
        bool lasting = true;
        for (const auto& [origin, key] : keys) {
            lasting = storeKey(origin, key, control) && lasting;
        }
        return lasting ? "" : netdojo::tr("There is no system keychain, so the key is kept only until you quit.");
    };
}

} // namespace netdojo

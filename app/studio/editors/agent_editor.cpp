// SPDX-License-Identifier: MIT
#include "app/studio/editors/agent_editor.h"

#include "app/services/agents/agent_catalog.h"
#include "app/services/llm/keys.h"
#include "app/studio/editors/model_form.h"
#include "app/studio/editors/rules_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QStackedWidget>

namespace netdojo {

AgentEditor::AgentEditor(QWidget* parent, const std::string& id, bool isSaved)
    : EditorDialog(
          parent, tr("Agent"),
          {savedAgentNames, saveAgent, deleteSavedAgent, [](const Path& file) { return parseJson(readFile(file)); }},
          isSaved ? id : ""),
      m_kind(new QComboBox), m_model(new ModelForm), m_rules(new RulesForm)
{
    m_kind->setObjectName("kind");
    m_kind->addItems({tr("Language model"), tr("Rules")});
    header()->addRow(tr("&Kind"), m_kind);
    auto* forms = new QStackedWidget;
    forms->addWidget(m_model);
    forms->addWidget(m_rules);
    setBody(forms);
    connect(m_kind, &QComboBox::currentIndexChanged, forms, &QStackedWidget::setCurrentIndex);
    resize(60 * fontMetrics().height(), 42 * fontMetrics().height());

    if (isSaved) {
        load([id] { return loadSavedAgent(id); });
    } else {
        m_kind->setCurrentIndex(id == "heuristic" ? 1 : 0);
        suggestName(editsModel() ? netdojo::tr("My model") : netdojo::tr("My rules"));
    }
}

bool AgentEditor::editsModel() const
{
    return m_kind->currentIndex() == 0;
}

Json AgentEditor::document() const
{
    if (!editsModel()) {
        return m_rules->document();
    }
    std::ranges::for_each(m_model->typedKeys(), [](const auto& entry) { checkKey(entry.second); });
    return ModelSettings::read(m_model->settings().toJson()).toJson();
}

void AgentEditor::setDocument(const Json& document)
{
    if (isModelAgent(document)) {
        m_model->setSettings(ModelSettings::read(document));
    } else {
        m_rules->setRules(RuleSet::read(document));
    }
    m_kind->setCurrentIndex(isModelAgent(document) ? 0 : 1);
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

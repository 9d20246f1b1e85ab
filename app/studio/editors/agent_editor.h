// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/editors/editor_dialog.h"

class QComboBox;

namespace netdojo {

class ModelForm;
class RulesForm;

/// Makes and changes saved agents: language models and rule sets.
class AgentEditor : public EditorDialog
{
    Q_OBJECT

public:
    /// Edits the saved agent `id`. For "heuristic" it starts from those rules, and otherwise with a language model.
    AgentEditor(QWidget* parent, const std::string& id, bool isSaved);

private:
    Json document() const override;
    void setDocument(const Json& document) override;
    std::function<std::string(const Control&)> afterSaving() const override;
    bool editsModel() const;

    QComboBox* m_kind;
    ModelForm* m_model;
    RulesForm* m_rules;
};

} // namespace netdojo

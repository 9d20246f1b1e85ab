// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/editors/editor_dialog.h"

class QComboBox;

namespace netdojo {

class ModelForm;
class RulesForm;
class SectionView;

/// Makes and changes saved agents: language models and rule sets. A trained policy can be read, renamed and shared.
class AgentEditor : public EditorDialog
{
    Q_OBJECT

public:
    /// Edits the saved agent `id`. For "heuristic" it starts from those rules, and otherwise with a language model.
    AgentEditor(QWidget* parent, const std::string& id, bool isSaved);

Q_SIGNALS:
    void resumeRequested(const std::string& name);

private:
    Json document() const override;
    void setDocument(const Json& document) override;
    std::function<std::string(const Control&)> afterSaving() const override;
    bool editsModel() const;

    QComboBox* m_kind;
    ModelForm* m_model;
    RulesForm* m_rules;
    SectionView* m_policyView;
    QPushButton* m_resume;
    std::shared_ptr<const Json> m_policy;
};

} // namespace netdojo

// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/editors/editor_dialog.h"
#include "core/sim/task.h"

#include <QTimer>

class QCheckBox;
class QDoubleSpinBox;
class QPlainTextEdit;
class QScrollArea;

namespace netdojo {

class SectionView;

/// Changes a copy of a task in a form, and audits it as it changes.
class TaskEditor : public EditorDialog
{
    Q_OBJECT

public:
    /// Edits the task `id` if it is a saved one, and otherwise a duplicate.
    TaskEditor(QWidget* parent, const std::string& id, bool isSaved);

private:
    Json document() const override;
    void setDocument(const Json& document) override;
    QWidget* buildForm();
    void scaleAllowances(double ticks);
    void startAudit();

    TaskPtr m_base;
    double m_ticks = 0;
    QLineEdit* m_summary;
    QScrollArea* m_formArea;
    QPlainTextEdit* m_details;
    SectionView* m_auditView;
    std::vector<QDoubleSpinBox*> m_parameters;
    std::vector<QCheckBox*> m_actions;
    QDoubleSpinBox* m_passMark = nullptr;
    QTimer m_auditDelay;
    BackgroundJob m_auditor;
};

} // namespace netdojo

// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/model_settings.h"
#include "app/studio/common/background_job.h"
#include "core/sim/task.h"

#include <QGroupBox>

class QComboBox;
class QLabel;
class QLineEdit;

namespace netdojo {

/// One model server: its address, model and key, with a model list and a connection test.
class TierForm : public QGroupBox
{
    Q_OBJECT

public:
    /// What a connection test needs from the rest of the editor.
    using Context = std::function<std::pair<ModelSettings, TaskPtr>()>;

    TierForm(TierKind kind, Context context);

    /// Throws if the address or the extra fields cannot be read.
    TierSettings tier() const;
    void setTier(const std::optional<TierSettings>& tier);
    std::string typedKey() const;

private:
    void applyPreset(int index);
    void fetchModels();
    void test();
    void forgetKey();
    void attempt(const QString& progress, const std::function<void()>& start);
    void showOutcome(const QString& text, bool good);

    TierKind m_kind;
    Context m_context;
    QLineEdit* m_url;
    QComboBox* m_model;
    QLineEdit* m_key;
    QLineEdit* m_extra;
    QLabel* m_outcome;
    QLabel* m_problem;
    BackgroundJob m_job;
};

} // namespace netdojo

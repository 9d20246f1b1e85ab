// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/model_settings.h"
#include "core/sim/task.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QPlainTextEdit;
class QSpinBox;

namespace netdojo {

class TierForm;

/// A language-model agent's servers, limits and prompt.
class ModelForm : public QTabWidget
{
    Q_OBJECT

public:
    ModelForm();

    /// Throws if a field cannot be read.
    ModelSettings settings() const;
    void setSettings(const ModelSettings& settings);

    /// The keys that were typed, by origin.
    std::map<std::string, std::string> typedKeys() const;

private:
    QWidget* buildServers();
    QWidget* buildLimits();
    QWidget* buildPrompt();
    ModelSettings settingsWithoutTiers() const;

    void changePreviewTask();
    void preview();

    std::array<TierForm*, 2> m_tiers{};
    QComboBox* m_lastResort;
    QCheckBox* m_strict;
    QCheckBox* m_cache;
    QDoubleSpinBox* m_temperature;
    QDoubleSpinBox* m_deadline;
    QSpinBox* m_replyTokens;
    QSpinBox* m_retries;
    QSpinBox* m_concurrency;
    QSpinBox* m_maxCalls;
    QSpinBox* m_maxTokens;
    QComboBox* m_previewTasks;
    QPlainTextEdit* m_system;
    QPlainTextEdit* m_user;
    QPlainTextEdit* m_preview;
    TaskPtr m_previewTask;
};

} // namespace netdojo

// SPDX-License-Identifier: MIT
#include "app/studio/editors/model_form.h"

#include "app/services/llm/prompt.h"
#include "app/studio/common/number_box.h"
#include "app/studio/common/widgets.h"
#include "app/studio/editors/tier_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace netdojo {
namespace {

constexpr int kAutomaticCap = -1;

QSpinBox* newCountBox(int low, int high)
{
    auto* box = new QSpinBox;
    box->setRange(low, high);
    return box;
}

/// A template that is still the built-in one is stored empty, so that it follows the task's environment.
std::string editedTemplate(const QPlainTextEdit* editor, const std::string& builtIn)
{
    const std::string text = editor->toPlainText().toStdString();
    return trimmed(text) == trimmed(builtIn) ? "" : text;
}

} // namespace

ModelForm::ModelForm()
    : m_lastResort(new QComboBox), m_strict(new QCheckBox(tr("Strict: stop the run at the first fallback"))),
      m_cache(new QCheckBox(tr("Keep replies on disk, so that a rerun is free"))),
      m_temperature(new NumberBox({0, 2}, 0)), m_deadline(new NumberBox({0.1, 3600}, 1)),
      m_replyTokens(newCountBox(1, 100'000)), m_retries(newCountBox(0, 10)),
      m_concurrency(newCountBox(1, ModelSettings::kMostConcurrency)),
      m_maxCalls(newCountBox(kAutomaticCap, 2'000'000'000)), m_maxTokens(newCountBox(kAutomaticCap, 2'000'000'000)),
      m_previewTasks(new QComboBox), m_system(new QPlainTextEdit), m_user(new QPlainTextEdit),
      m_preview(new QPlainTextEdit), m_previewTask(TaskCatalog().load(TaskCatalog::builtInIds().front()))
{
    addTab(buildServers(), tr("Servers"));
    addTab(buildLimits(), tr("Sampling and limits"));
    addTab(buildPrompt(), tr("Prompt"));
    setSettings({.tiers = {{TierKind::Ollama, std::string(ModelSettings::kDefaultOllamaUrl),
                            std::string(ModelSettings::kDefaultOllamaModel)}}});
}

QWidget* ModelForm::buildServers()
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    for (const TierKind kind : {TierKind::Endpoint, TierKind::Ollama}) {
        auto* tier = new TierForm(kind, [this] { return std::pair(settingsWithoutTiers(), m_previewTask); });
        layout->addWidget(m_tiers[static_cast<std::size_t>(kind)] = tier);
    }
    m_lastResort->addItems({tr("the heuristic"), tr("no defence (allow or monitor)")});
    m_lastResort->setAccessibleName(tr("Last resort"));
    QHBoxLayout* last = newRow({newLabel(tr("Last:")), m_lastResort, m_strict});
    last->insertStretch(2);
    layout->addLayout(last);
    layout->addStretch();
    return page;
}

QWidget* ModelForm::buildLimits()
{
    m_temperature->setStepType(QAbstractSpinBox::DefaultStepType);
    m_temperature->setSingleStep(0.1);
    m_deadline->setSuffix(tr(" s"));
    m_maxCalls->setSpecialValueText(tr("Automatic"));
    m_maxTokens->setSpecialValueText(tr("Automatic"));
    const auto capHelp = [](int cap) {
        return tr("Per server and run; 0 means no cap. Automatic is %L1 for a remote server and none for a local one.")
            .arg(cap);
    };
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    addExplainedRow(form, tr("Temperature"), m_temperature, tr("0 asks for the model's most likely answer."));
    addExplainedRow(form, tr("Reply tokens"), m_replyTokens, tr("A model that thinks first needs thousands."));
    addExplainedRow(form, tr("Deadline"), m_deadline, tr("For one whole reply."));
    addExplainedRow(form, tr("Retries"), m_retries, tr("After a rate limit or a passing server error."));
    addExplainedRow(form, tr("Concurrency"), m_concurrency,
                    tr("Requests under way at once. It does not change the results."));
    addExplainedRow(form, tr("Cap on calls"), m_maxCalls, capHelp(ModelSettings::kRemoteCallCap));
    addExplainedRow(form, tr("Cap on tokens"), m_maxTokens, capHelp(ModelSettings::kRemoteTokenCap));
    form->addRow(m_cache);
    return page;
}

QWidget* ModelForm::buildPrompt()
{
    for (const auto& id : TaskCatalog::builtInIds()) {
        m_previewTasks->addItem(qstr(id));
    }
    m_previewTasks->setAccessibleName(tr("Task for the preview"));
    m_system->setAccessibleName(tr("System message"));
    m_user->setAccessibleName(tr("User message"));
    m_user->setObjectName("userTemplate");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setObjectName("preview");
    m_preview->setReadOnly(true);

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->addWidget(newLabel(tr("System message"), TextRole::Heading), 0, 0);
    grid->addWidget(m_system, 1, 0);
    grid->addWidget(newLabel(tr("Message per decision"), TextRole::Heading), 2, 0);
    grid->addWidget(m_user, 3, 0);
    grid->addLayout(newRow({newLabel(tr("Preview"), TextRole::Heading), m_previewTasks}), 0, 1);
    grid->addWidget(m_preview, 1, 1, 3, 1);
    grid->addWidget(
        newParagraph(tr("Placeholders: {{briefing}}, {{features}}, {{actions}}, {{action_names}}, and per decision "
                        "{{observation}} or any feature's name. An empty message is the built-in one."),
                     TextRole::Muted),
        4, 0, 1, 2);
    for (QPlainTextEdit* editor : {m_system, m_user}) {
        editor->setTabChangesFocus(true);
        connect(editor, &QPlainTextEdit::textChanged, this, &ModelForm::preview);
    }
    connect(m_previewTasks, &QComboBox::activated, this, &ModelForm::changePreviewTask);
    return page;
}

ModelSettings ModelForm::settingsWithoutTiers() const
{
    const auto capIn = [](const QSpinBox* box) {
        return box->value() == kAutomaticCap ? std::nullopt : std::optional(box->value());
    };
    return {.endsWithHeuristic = m_lastResort->currentIndex() == 0,
            .temperature = m_temperature->value(),
            .replyTokens = m_replyTokens->value(),
            .deadlineSeconds = m_deadline->value(),
            .retries = m_retries->value(),
            .concurrency = m_concurrency->value(),
            .strict = m_strict->isChecked(),
            .cache = m_cache->isChecked(),
            .maxCalls = capIn(m_maxCalls),
            .maxTokens = capIn(m_maxTokens),
            .systemTemplate = editedTemplate(m_system, Prompt::builtInSystemTemplate()),
            .userTemplate = editedTemplate(m_user, Prompt::builtInUserTemplate(*m_previewTask->description))};
}

ModelSettings ModelForm::settings() const
{
    ModelSettings result = settingsWithoutTiers();
    for (const TierForm* form : m_tiers) {
        if (form->isChecked()) {
            result.tiers.push_back(form->tier());
        }
    }
    const Prompt checked(*m_previewTask, result.systemTemplate, result.userTemplate);
    return result;
}

void ModelForm::setSettings(const ModelSettings& settings)
{
    for (const TierKind kind : {TierKind::Endpoint, TierKind::Ollama}) {
        const auto tier = std::ranges::find(settings.tiers, kind, &TierSettings::kind);
        m_tiers[static_cast<std::size_t>(kind)]->setTier(tier == settings.tiers.end() ? std::nullopt
                                                                                      : std::optional(*tier));
    }
    m_lastResort->setCurrentIndex(settings.endsWithHeuristic ? 0 : 1);
    m_temperature->setValue(settings.temperature);
    m_replyTokens->setValue(settings.replyTokens);
    m_deadline->setValue(settings.deadlineSeconds);
    m_retries->setValue(settings.retries);
    m_concurrency->setValue(settings.concurrency);
    m_strict->setChecked(settings.strict);
    m_cache->setChecked(settings.cache);
    m_maxCalls->setValue(settings.maxCalls.value_or(kAutomaticCap));
    m_maxTokens->setValue(settings.maxTokens.value_or(kAutomaticCap));
    m_system->setPlainText(
        qstr(settings.systemTemplate.empty() ? Prompt::builtInSystemTemplate() : settings.systemTemplate));
    m_user->setPlainText(qstr(settings.userTemplate.empty() ? Prompt::builtInUserTemplate(*m_previewTask->description)
                                                            : settings.userTemplate));
}

std::map<std::string, std::string> ModelForm::typedKeys() const
{
    std::map<std::string, std::string> keys;
    for (const TierForm* form : m_tiers) {
        if (form->isChecked() && !form->typedKey().empty()) {
            keys[form->tier().origin()] = form->typedKey();
        }
    }
    return keys;
}

void ModelForm::changePreviewTask()
{
    const bool builtIn = settingsWithoutTiers().userTemplate.empty();
    m_previewTask = TaskCatalog().load(m_previewTasks->currentText().toStdString());
    if (builtIn) {
        m_user->setPlainText(qstr(Prompt::builtInUserTemplate(*m_previewTask->description)));
    }
    preview();
}

void ModelForm::preview()
{
    try {
        const Prompt prompt(*m_previewTask, m_system->toPlainText().toStdString(), m_user->toPlainText().toStdString());
        m_preview->setPlainText(qstr(prompt.system() + "\n\n――――――――\n\n" + prompt.example()));
    } catch (const InputError& error) {
        m_preview->setPlainText(error.what());
    }
}

} // namespace netdojo

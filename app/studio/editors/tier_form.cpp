// SPDX-License-Identifier: MIT
#include "app/studio/editors/tier_form.h"

#include "app/services/llm/diagnosis.h"
#include "app/services/llm/keys.h"
#include "app/studio/common/widgets.h"
#include "core/base/resources.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace netdojo {
namespace {

Json presetsFor(TierKind kind)
{
    if (kind == TierKind::Endpoint) {
        return parseJson(resource("model-presets.json"));
    }
    return {{{"name", tr("On this computer")}, {"url", ModelSettings::kDefaultOllamaUrl}},
            {{"name", tr("Ollama cloud")}, {"url", "https://ollama.com"}}};
}

} // namespace

TierForm::TierForm(TierKind kind, Context context)
    : QGroupBox(kind == TierKind::Endpoint ? tr("First: an OpenAI-compatible endpoint") : tr("Then: Ollama")),
      m_kind(kind), m_context(std::move(context)), m_url(new QLineEdit), m_model(new QComboBox), m_key(new QLineEdit),
      m_extra(new QLineEdit), m_outcome(newParagraph({}, TextRole::Muted)), m_problem(newParagraph({}, TextRole::Error))
{
    setCheckable(true);
    setObjectName(kind == TierKind::Endpoint ? "endpoint" : "ollama");
    m_url->setObjectName("url");
    m_key->setObjectName("key");
    m_model->setObjectName("model");
    auto* presets = new QComboBox;
    presets->setPlaceholderText(tr("Preset"));
    presets->setAccessibleName(tr("Preset"));
    for (const Json& preset : presetsFor(kind)) {
        presets->addItem(qstr(preset["name"].get<std::string>()));
    }
    m_model->setEditable(true);
    m_model->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(tr("Leave empty to keep a stored key"));
    m_key->setToolTip(tr("Kept in the system keychain, never in the agent's file, and sent only to this address."));
    m_extra->setPlaceholderText(tr("JSON to add to each request"));

    auto* form = new QFormLayout(this);
    QWidgetList helpers;
    const auto addRow = [&](const QString& label, QWidget* field, QWidget* helper) {
        helpers << helper;
        field->setAccessibleName(label);
        QHBoxLayout* row = newRow({field, helper});
        row->setStretch(0, 1);
        form->addRow(label, row);
    };
    addRow(tr("Address"), m_url, presets);
    addRow(tr("API key"), m_key, newButton(tr("Forget key"), this, [this] { forgetKey(); }));
    addRow(tr("Model"), m_model, newButton(tr("List models"), this, [this] { fetchModels(); }));
    addRow(tr("Extra"), m_extra, newButton(tr("Test connection"), this, [this] { test(); }));
    const auto widthOf = [](const QWidget* helper) { return helper->sizeHint().width(); };
    const int widest = widthOf(std::ranges::max(helpers, {}, widthOf));
    std::ranges::for_each(helpers, [widest](QWidget* helper) { helper->setFixedWidth(widest); });
    form->addRow(m_outcome);
    form->addRow(m_problem);
    m_outcome->hide();

    connect(presets, &QComboBox::activated, this, &TierForm::applyPreset);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) { showOutcome(message, false); });
}

TierSettings TierForm::tier() const
{
    TierSettings result{m_kind, TierSettings::normaliseUrl(m_kind, m_url->text().toStdString()),
                        m_model->currentText().trimmed().toStdString()};
    if (!m_extra->text().trimmed().isEmpty()) {
        result.extra = within(netdojo::tr("Extra"), [this] {
            const Json extra = parseJson(m_extra->text().toStdString());
            return JsonObject(extra).json();
        });
    }
    return result;
}

void TierForm::setTier(const std::optional<TierSettings>& tier)
{
    // A key typed for one address must not go to an address that comes from a file.
    m_key->clear();
    setChecked(tier.has_value());
    if (tier) {
        m_url->setText(qstr(tier->url));
        m_model->setEditText(qstr(tier->model));
        m_extra->setText(tier->extra.empty() ? QString() : qstr(toText(tier->extra)));
    }
}

std::string TierForm::typedKey() const
{
    return m_key->text().trimmed().toStdString();
}

void TierForm::applyPreset(int index)
{
    const Json preset = presetsFor(m_kind)[static_cast<std::size_t>(index)];
    setTier(TierSettings{m_kind, preset["url"].get<std::string>(), m_model->currentText().toStdString(),
                         preset.value("extra", Json::object())});
}

void TierForm::attempt(const QString& progress, const std::function<void()>& start)
{
    try {
        start();
        showOutcome(progress, true);
    } catch (const InputError& error) {
        showOutcome(error.what(), false);
    }
}

void TierForm::showOutcome(const QString& text, bool good)
{
    showMessage(m_outcome, good ? text : QString());
    showMessage(m_problem, good ? QString() : text);
}

void TierForm::fetchModels()
{
    attempt(tr("Asking for the list…"), [this] {
        m_job.start(
            [server = tier(), key = typedKey()](const Control& control) { return listModels(server, key, control); },
            [this](const Strings& models) {
                const QString typed = m_model->currentText();
                m_model->clear();
                std::ranges::for_each(models, [this](const auto& model) { m_model->addItem(qstr(model)); });
                if (!typed.isEmpty()) {
                    m_model->setEditText(typed);
                }
                showOutcome(models.empty() ? tr("The server has no models yet.")
                                           : tr("Models on the server: %1. Pick one from the list.").arg(models.size()),
                            !models.empty());
            });
    });
}

void TierForm::test()
{
    attempt(tr("Asking the model for one decision…"), [this] {
        m_job.start(
            [server = tier(), key = typedKey(), context = m_context()](const Control& control) {
                return testConnection(server, context.first, *context.second, key, control);
            },
            [this](const Diagnosis& diagnosis) { showOutcome(qstr(diagnosis.text), diagnosis.works); });
    });
}

void TierForm::forgetKey()
{
    m_key->clear();
    attempt(tr("Removing the key…"), [this] {
        m_job.start([origin = tier().origin()](const Control& control) { storeKey(origin, {}, control); },
                    [this] { showOutcome(tr("No key is stored for this address now."), true); });
    });
}

} // namespace netdojo

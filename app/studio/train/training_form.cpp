// SPDX-License-Identifier: MIT
#include "app/studio/train/training_form.h"

#include "app/studio/common/number_box.h"
#include "app/studio/common/widgets.h"

#include <QFormLayout>
#include <QLineEdit>

namespace netdojo {

using learning::Hyperparameters;
using learning::TrainingRecord;

TrainingForm::TrainingForm()
    : m_steps(new NumberBox({1, TrainingRecord::kMostSteps, true}, 1)), m_seeds(new QLineEdit), m_hidden(new QLineEdit)
{
    m_steps->setObjectName("steps");
    m_steps->setSingleStep(1e6);
    m_seeds->setObjectName("trainingSeeds");
    m_hidden->setObjectName("hidden");
    auto* form = new QFormLayout(this);
    addExplainedRow(form, tr("Steps"), m_steps, tr("How many decisions to learn from."));
    addExplainedRow(form, tr("Training seeds"), m_seeds,
                    tr("Several, such as 1-5, are trained in turn and shown as a band. The best is kept."));
    addExplainedRow(form, tr("Hidden layers"), m_hidden,
                    tr("Their widths, for the actor and the critic alike. Wider is slower."));
    for (const auto& spec : Hyperparameters::specs()) {
        addExplainedRow(form, qstr(spec.label), m_numbers.emplace_back(new NumberBox(spec.range, 0)), qstr(spec.help));
    }
    QHBoxLayout* row = newRow({newButton(tr("Restore defaults"), this, [this] { restoreDefaults(); })});
    row->addStretch();
    form->addRow(row);
    restoreDefaults();
}

void TrainingForm::restoreDefaults()
{
    const TrainingRecord defaults;
    m_steps->setValue(static_cast<double>(defaults.steps));
    m_seeds->setText(qstr(formatSeeds(defaults.seeds)));
    m_hidden->setText(qstr(defaults.settings.hiddenText()));
    for (std::size_t index = 0; const auto& spec : Hyperparameters::specs()) {
        m_numbers[index++]->setValue(defaults.settings.*spec.member);
    }
}

TrainingPlan TrainingForm::plan() const
{
    TrainingPlan plan{.seeds = m_seeds->text().toStdString(), .steps = static_cast<std::uint64_t>(m_steps->value())};
    plan.hyperparameters["hidden"] = m_hidden->text().toStdString();
    for (std::size_t index = 0; const auto& spec : Hyperparameters::specs()) {
        plan.hyperparameters[spec.name] = m_numbers[index++]->value();
    }
    return plan;
}

} // namespace netdojo

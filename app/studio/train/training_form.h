// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/training/training_plan.h"

#include <QWidget>

class QDoubleSpinBox;
class QLineEdit;

namespace netdojo {

/// The length, the seeds and the hyperparameters of training, each explained.
class TrainingForm : public QWidget
{
    Q_OBJECT

public:
    TrainingForm();

    /// Without tasks or a name.
    TrainingPlan plan() const;

private:
    void restoreDefaults();

    QDoubleSpinBox* m_steps;
    QLineEdit* m_seeds;
    QLineEdit* m_hidden;
    std::vector<QDoubleSpinBox*> m_numbers;
};

} // namespace netdojo

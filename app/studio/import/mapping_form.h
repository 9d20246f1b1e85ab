// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/flows/log_layout.h"

#include <QWidget>

class QComboBox;

namespace netdojo {

/// Which column of a log holds each field, and in which units.
class MappingForm : public QWidget
{
    Q_OBJECT

public:
    MappingForm();

    void showLayout(const flows::LogLayout& layout);
    /// Nothing while no column is chosen.
    std::optional<flows::FlowFormat> mapping() const;

Q_SIGNALS:
    /// By the user.
    void changed();

private:
    flows::FlowFormat m_base;
    std::vector<QComboBox*> m_columns;
    QComboBox* m_durationUnit;
    QComboBox* m_timeUnit;
    QComboBox* m_dateOrder;
};

} // namespace netdojo

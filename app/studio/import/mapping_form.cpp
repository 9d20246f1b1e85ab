// SPDX-License-Identifier: MIT
#include "app/studio/import/mapping_form.h"

#include "app/services/flows/flow_import.h"
#include "app/studio/common/widgets.h"

#include <QComboBox>
#include <QFormLayout>

namespace netdojo {

MappingForm::MappingForm() : m_durationUnit(new QComboBox), m_timeUnit(new QComboBox), m_dateOrder(new QComboBox)
{
    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(4);
    const auto add = [this, form](const QString& label, const std::string& name, QComboBox* box) {
        box->setObjectName(qstr(name));
        box->setAccessibleName(label);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form->addRow(newLabel(label), box);
        connect(box, &QComboBox::activated, this, &MappingForm::changed);
    };

    for (const auto& label : flows::commonFieldLabels()) {
        const std::string name = flows::fieldNames()[m_columns.size()];
        add(qstr(label), name, m_columns.emplace_back(new QComboBox));
    }
    const QStringList units{tr("seconds"), tr("milliseconds"), tr("microseconds"), tr("nanoseconds")};
    for (std::size_t unit = 0; const QString& label : units) {
        m_durationUnit->addItem(label, qstr(flows::unitNames()[unit]));
        m_timeUnit->addItem(label, qstr(flows::unitNames()[unit++]));
    }
    m_timeUnit->addItem(tr("not times"), "text");
    m_dateOrder->addItem(tr("as the dates show"), "");
    m_dateOrder->addItem(tr("day first"), "day-first");
    m_dateOrder->addItem(tr("month first"), "month-first");
    add(tr("Durations are in"), "durationUnit", m_durationUnit);
    add(tr("Numeric times are"), "timeUnit", m_timeUnit);
    add(tr("Dates are"), "dateOrder", m_dateOrder);
}

void MappingForm::showLayout(const flows::LogLayout& layout)
{
    m_base = flows::mappingFor(layout.header, layout.format.value_or(flows::FlowFormat()), {});
    const flows::Columns found = m_base.find(layout.header);
    for (std::size_t field = 0; field < m_columns.size(); ++field) {
        m_columns[field]->clear();
        m_columns[field]->addItem("–");
        std::ranges::for_each(layout.header, [&](const auto& name) { m_columns[field]->addItem(qstr(name)); });
        m_columns[field]->setCurrentIndex(found[field] + 1);
    }
    for (const auto& [box, value] : {std::pair(m_durationUnit, m_base.durationUnit),
                                     {m_timeUnit, m_base.timeUnit},
                                     {m_dateOrder, m_base.dateOrder}}) {
        box->setCurrentIndex(std::max(0, box->findData(qstr(value))));
    }
}

std::optional<flows::FlowFormat> MappingForm::mapping() const
{
    flows::FlowFormat format = m_base;
    format.name = trLater("your mapping");
    for (std::size_t field = 0; field < m_columns.size(); ++field) {
        format.columns[field] =
            m_columns[field]->currentIndex() > 0 ? Strings{m_columns[field]->currentText().toStdString()} : Strings();
    }
    format.durationUnit = m_durationUnit->currentData().toString().toStdString();
    format.timeUnit = m_timeUnit->currentData().toString().toStdString();
    format.dateOrder = m_dateOrder->currentData().toString().toStdString();
    return std::ranges::all_of(format.columns, &Strings::empty) ? std::nullopt : std::optional(format);
}

} // namespace netdojo

// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json.h"

#include <QDoubleSpinBox>

namespace netdojo {

/// Keeps every digit of a value from a file, without showing a row of zeros.
class NumberBox : public QDoubleSpinBox
{
public:
    NumberBox(const Range& range, double value)
    {
        setDecimals(range.whole ? 0 : 12);
        setRange(range.low, range.high);
        setStepType(range.whole ? DefaultStepType : AdaptiveDecimalStepType);
        setKeyboardTracking(false);
        setValue(value);
    }

protected:
    QString textFromValue(double value) const override
    {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

} // namespace netdojo

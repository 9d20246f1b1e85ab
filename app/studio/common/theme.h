// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"

#include <QColor>
#include <QPen>

#include <memory>

namespace netdojo {

enum class Appearance : std::uint8_t { System, Light, Dark };

struct Theme {
    bool dark = false;
    QColor surface;
    QColor canvas;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor selection;

    QColor outlineSource() const { return dark ? muted.darker(115) : surface; }
    QColor ink(Tone tone) const;
    QColor wash(Tone tone) const;

    /// A style's colour, lightened where the surface is dark.
    QColor colour(const Style& style) const;
    QPen pen(const Style& style) const;
};

const Theme& theme();
void applyAppearance(Appearance appearance);

QColor withOpacity(QColor colour, double opacity);

} // namespace netdojo

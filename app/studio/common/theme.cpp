// SPDX-License-Identifier: MIT
#include "app/studio/common/theme.h"

#include "app/services/application.h"
#include "app/services/reports/paper_colours.h"

#include <QApplication>
#include <QStyle>

namespace netdojo {
namespace {

Theme currentTheme;

Theme themeFor(bool dark)
{
    if (dark) {
        return {true, 0x1d222b, 0x14181f, 0x343c49, 0xe4e8ef, 0x9ba5b5, 0x5c9ff5, 0x263a56};
    }
    return {false, 0xffffff, 0xf2f3f6, paper::kLine, paper::kText, paper::kMuted, paper::kAccent, 0xe2edfb};
}

QPalette paletteFor(const Theme& colours)
{
    QPalette palette(colours.dark ? colours.line : colours.surface, colours.surface);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, withOpacity(colours.muted, 0.65));
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.canvas);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.dark ? QColor(0x35598a) : QColor(0xaecdf5));
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetFor(const Theme& colours)
{
    return QString(R"(
QMainWindow::separator { background: %3; width: 1px; height: 1px; }
QToolBar { border: none; border-bottom: 1px solid %3; padding: 4px 8px; spacing: 6px; background: %1; }
QStatusBar { border-top: 1px solid %3; }
QStatusBar::item { border: none; }
QPushButton, QToolBar QToolButton { border: 1px solid %3; border-radius: 5px; padding: 3px 12px; background: %1; }
QPushButton:hover, QToolBar QToolButton:hover, QToolButton:checked, QPushButton:checked { background: %6; }
QPushButton:focus, QToolButton:focus { border: 1px solid %5; }
QPushButton:default, QPushButton#primary, QToolBar QToolButton#primary { background: %5; color: %1; border-color: %5; }
        QPushButton#primary, QToolBar QToolButton#primary { font-weight: 600; }
QPushButton:disabled, QPushButton#primary:disabled, QToolBar QToolButton#primary:disabled { background: %2; color: %4; border-color: %3; }
QToolButton#chip { border: 1px solid %3; border-radius: 10px; padding: 0 5px; min-height: 17px; }
QToolButton#chip:focus, QToolButton#chip:checked { border-color: %5; }
QTabWidget::pane { border: none; border-top: 1px solid %3; }
QTabBar::tab { padding: 6px 11px; color: %4; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: %5; border-bottom-color: %5; }
QHeaderView::section { background: %1; color: %4; border: none; border-bottom: 1px solid %3; padding: 2px 7px; }
QProgressBar { border: none; background: %3; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: %5; border-radius: 3px; }
QScrollBar { background: %1; border: none; }
QScrollBar:vertical { width: 11px; }
QScrollBar:horizontal { height: 11px; }
QScrollBar::handle { background: %3; border-radius: 3px; margin: 2px; min-width: 7px; min-height: 7px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:hover { background: %4; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
#canvas { background: %2; }
#card { background: %1; border: 1px solid %3; border-radius: 7px; }
#muted, #heading { color: %4; }
#error { color: %7; }
#code { background: %2; border-radius: 4px; padding: 6px; }
)")
        .arg(colours.surface.name(), colours.canvas.name(), colours.line.name(), colours.muted.name(),
             colours.accent.name(), colours.selection.name(), colours.ink(Tone::Bad).name());
}

} // namespace

QColor Theme::ink(Tone tone) const
{

    constexpr std::array<std::uint32_t, 4> kOnDark{0xe4e8ef, 0x62d6a2, 0xff8f85, 0xf2c25c};
    return (dark ? kOnDark : paper::kInks)[static_cast<std::size_t>(tone)];
}

QColor Theme::wash(Tone tone) const
{
    constexpr std::array<QRgb, 4> kHues{0x7f8896, 0x12b76a, 0xf04a30, 0xf5b400};
    return withOpacity(kHues[static_cast<std::size_t>(tone)], 0.17);
}

QColor Theme::colour(const Style& style) const
{
    const QColor base(qstr(style.colour));
    return dark ? base.lighter(120) : base;
}

QPen Theme::pen(const Style& style) const
{
    QPen result(colour(style), 2, Qt::SolidLine, Qt::FlatCap);
    if (!style.dashes.empty()) {
        result.setDashPattern({style.dashes.begin(), style.dashes.end()});
    }
    return result;
}

const Theme& theme()
{
    return currentTheme;
}

void applyAppearance(Appearance appearance)
{
    // Read once, before our own palette hides the platform's.
    static const bool systemIsDark = [] {
        const bool dark = QApplication::palette().window().color().lightness() < 128;
        QApplication::setStyle("Fusion");
        return dark;
    }();
    currentTheme = themeFor(appearance == Appearance::System ? systemIsDark : appearance == Appearance::Dark);
    QApplication::setPalette(paletteFor(currentTheme));
    // Fusion outlines fields with a darker window colour, which a dark window would hide.
    QPalette outlined = paletteFor(currentTheme);
    outlined.setColor(QPalette::Window, currentTheme.outlineSource());
    for (const char* field :
         {"QLineEdit", "QAbstractSpinBox", "QComboBox", "QCheckBox", "QGroupBox", "QSlider", "QPlainTextEdit"}) {
        QApplication::setPalette(outlined, field);
    }
    qApp->setStyleSheet(styleSheetFor(currentTheme));
}

QColor withOpacity(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace netdojo

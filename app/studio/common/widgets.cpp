// SPDX-License-Identifier: MIT
#include "app/studio/common/widgets.h"

#include "app/studio/common/cell_delegate.h"

#include <QEvent>
#include <QFileDialog>
#include <QFontDatabase>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QRegularExpression>
#include <QScreen>

namespace netdojo {
namespace {

void applyRole(QLabel* label, TextRole role)
{
    label->setTextFormat(Qt::PlainText);
    switch (role) {
    case TextRole::Body:
        break;
    case TextRole::Muted:
        label->setObjectName("muted");
        break;
    case TextRole::Heading: {
        QFont font = scaledFont(label->font(), 0.88, QFont::DemiBold);
        font.setCapitalization(QFont::AllUppercase);
        label->setFont(font);
        label->setObjectName("heading");
        break;
    }
    case TextRole::Title:
        label->setFont(scaledFont(label->font(), 1, QFont::DemiBold));
        break;
    case TextRole::Headline:
        label->setFont(scaledFont(label->font(), 1.25, QFont::DemiBold));
        break;
    case TextRole::Error:
        label->setObjectName("error");
        label->hide();
        break;
    case TextRole::Code:
        label->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        label->setObjectName("code");
        break;
    }
}

QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QStringList& filters,
                           const std::function<void(const Path&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [chosen](const QString& file) { chosen(toPath(file.toStdString())); });
    return dialog;
}

} // namespace

QLabel* newLabel(const QString& text, TextRole role)
{
    auto* label = new QLabel;
    applyRole(label, role);
    label->setText(text);
    return label;
}

QLabel* newParagraph(const QString& text, TextRole role)
{
    QLabel* label = newLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QToolButton* newChip(const QString& text)
{
    auto* chip = new QToolButton;
    chip->setObjectName("chip");
    chip->setText(text);
    chip->setCheckable(true);
    return chip;
}

QPushButton* newButton(const QString& text, QObject* owner, const std::function<void()>& clicked)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, owner, clicked);
    return button;
}

void addExplainedRow(QFormLayout* form, const QString& label, QWidget* field, const QString& help)
{
    field->setAccessibleName(label);
    field->setAccessibleDescription(help);
    field->setFixedWidth(19 * field->fontMetrics().averageCharWidth());
    QHBoxLayout* row = newRow({field, newParagraph(help, TextRole::Muted)});
    row->setStretch(1, 1);
    form->addRow(newLabel(label), row);
}

QVBoxLayout* makeCard(QFrame* frame)
{
    frame->setObjectName("card");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(3);
    return layout;
}

QVBoxLayout* makeCanvas(QWidget* widget)
{
    widget->setObjectName("canvas");
    widget->setAttribute(Qt::WA_StyledBackground);
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->setSpacing(8);
    return layout;
}

QHBoxLayout* newRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    return row;
}

void showMessage(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QMessageBox* newMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text,
                           QMessageBox::StandardButtons buttons)
{
    auto* box = new QMessageBox(icon, title, {}, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

void showProblem(QWidget* parent, const QString& title, const QString& text)
{
    newMessageBox(parent, QMessageBox::Warning, title, text, QMessageBox::Ok)->open();
}

QAction* addCommand(QMenu* menu, const QString& text, const char* name, const QKeySequence& keys,
                    const std::function<void()>& work)
{
    QAction* action = menu->addAction(text, keys, menu, work);
    action->setObjectName(name);
    return action;
}

void resizeInLines(QWidget* window, int width, int height)
{
    const QSize room = window->screen()->availableSize() - QSize(0, 2 * window->fontMetrics().height());
    window->resize((QSize(width, height) * window->fontMetrics().height()).boundedTo(room));
}

void askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                 const std::function<void(const Path&)>& chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, filters, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    });
    dialog->open();
}

void askOpenPath(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const Path&)>& chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, {filter}, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askOpenPaths(QWidget* parent, const QString& title, const std::function<void(const std::vector<Path>&)>& chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, {}, [](const Path&) {});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, [chosen](const QStringList& files) {
        std::vector<Path> paths;
        std::ranges::transform(files, std::back_inserter(paths),
                               [](const QString& file) { return toPath(file.toStdString()); });
        chosen(paths);
    });
    dialog->open();
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

ElidedLabel::ElidedLabel(TextRole role)
{
    applyRole(this, role);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    }
    return QLabel::event(event);
}

ShareBar::ShareBar(const QString& accessibleName)
{
    setRange(0, 1000);
    setTextVisible(false);
    setAccessibleName(accessibleName);
}

CellLabel::CellLabel(const Cell& cell)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCell(cell);
}

void CellLabel::setCell(const Cell& cell)
{
    m_cell = cell;
    setAccessibleName(qstr(cell.text));
    setToolTip(plainToolTip(qstr(cell.text)));
    updateGeometry();
    update();
}

QSize CellLabel::sizeHint() const
{
    return {cellWidth(m_cell, font()), fontMetrics().height() + 4};
}

void CellLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintCell(painter, rect(), m_cell, Qt::AlignLeft);
}

} // namespace netdojo

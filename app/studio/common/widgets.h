// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/application.h"
#include "app/services/reports/report.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

/// Small parts that every panel uses. Labels made here show their text as it is, never as markup.
namespace netdojo {

enum class TextRole : std::uint8_t { Body, Muted, Heading, Title, Headline, Error, Code };

QLabel* newLabel(const QString& text = {}, TextRole role = TextRole::Body);
QLabel* newParagraph(const QString& text = {}, TextRole role = TextRole::Body);
QToolButton* newChip(const QString& text);
QPushButton* newButton(const QString& text, QObject* owner, const std::function<void()>& clicked);

/// A field with a sentence beside it.
void addExplainedRow(QFormLayout* form, const QString& label, QWidget* field, const QString& help);

/// A bordered surface with a vertical layout.
QVBoxLayout* makeCard(QFrame* frame);

/// The tinted ground on which cards sit, with a vertical layout.
QVBoxLayout* makeCanvas(QWidget* widget);

QHBoxLayout* newRow(std::initializer_list<QWidget*> widgets);

/// Shows the label with this text, or hides it if there is none.
void showMessage(QLabel* label, const QString& text);

/// A tooltip that shows text as it is.
QString plainToolTip(const QString& text);

QAction* addCommand(QMenu* menu, const QString& text, const char* name, const QKeySequence& keys,
                    const std::function<void()>& work);

/// Sizes a window in lines of text, as far as the screen allows.
void resizeInLines(QWidget* window, int width, int height);

/// A message box that shows its text as it is, and goes once it is closed.
QMessageBox* newMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text,
                           QMessageBox::StandardButtons buttons);

/// Opens one without blocking.
void showProblem(QWidget* parent, const QString& title, const QString& text);

/// Asks for a file without blocking. The suggestion's extension is added to a name that has none.
void askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                 const std::function<void(const Path&)>& chosen);

void askOpenPath(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const Path&)>& chosen);

void askOpenPaths(QWidget* parent, const QString& title, const std::function<void(const std::vector<Path>&)>& chosen);

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// One line of text that is cut short, rather than making its window wider.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(TextRole role = TextRole::Body);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

/// Shows how much of some work is done.
class ShareBar : public QProgressBar
{
    Q_OBJECT

public:
    explicit ShareBar(const QString& accessibleName);
    /// From 0 to 1.
    void setShare(double share) { setValue(static_cast<int>(share * maximum())); }
};

/// Shows a Cell: a badge, or a name beside its agent's colour.
class CellLabel : public QWidget
{
    Q_OBJECT

public:
    explicit CellLabel(const Cell& cell = {});
    void setCell(const Cell& cell);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Cell m_cell;
};

} // namespace netdojo

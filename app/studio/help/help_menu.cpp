// SPDX-License-Identifier: MIT
#include "app/studio/help/help_menu.h"

#include "app/studio/common/widgets.h"
#include "app/studio/help/manual_window.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace netdojo {

HelpMenu::HelpMenu(QWidget* window, const std::function<QString()>& topic) : QMenu(tr("&Help"), window)
{
    addCommand(this, tr("&Manual"), "manual", QKeySequence::HelpContents, [this, topic] { openManual(topic()); });
    addCommand(this, tr("&Tutorial"), "tutorial", {}, [this] { openManual("tutorial.md"); });
    addCommand(this, tr("&Keyboard shortcuts"), "shortcuts", {}, [this] { openManual("studio.md#shortcuts"); });
    addSeparator();
    addCommand(this, tr("&About NetDojo"), "about", {}, [this] { showAbout(); })->setMenuRole(QAction::AboutRole);
}

void HelpMenu::openManual(const QString& link)
{
    if (!m_manual) {
        m_manual = new ManualWindow(parentWidget());
    }
    m_manual->show();
    m_manual->showPage(link);
    m_manual->raise();
    m_manual->activateWindow();
}

void HelpMenu::showAbout()
{
    QMessageBox* box =
        newMessageBox(parentWidget(), QMessageBox::NoIcon, tr("About NetDojo"),
                      tr("NetDojo %1, with Qt %2\n"
                         "Train, grade and compare network-defence agents.\n\n"
                         "The sources are under the MIT licence. This program links Qt Charts, which puts "
                         "it under GPL-3.0, and comes without warranty.\n\n"
                         "Your data is in %3")
                          .arg(QApplication::applicationVersion(), qVersion(), qstr(fromPath(dataFolder()))),
                      QMessageBox::Close);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    connect(
        box->addButton(tr("Licences"), QMessageBox::ActionRole), &QPushButton::clicked, this,
        [this] { openManual("licences.md"); }, Qt::QueuedConnection);
    box->setDefaultButton(QMessageBox::Close);
    box->open();
}

} // namespace netdojo

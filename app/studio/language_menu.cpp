// SPDX-License-Identifier: MIT
#include "app/studio/language_menu.h"

#include "app/services/language/languages.h"
#include "app/studio/common/widgets.h"

#include <QActionGroup>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace netdojo {

LanguageMenu::LanguageMenu(QWidget* window) : QMenu(tr("&Language"), window)
{
    auto* group = new QActionGroup(this);
    const QString chosen = chosenLanguage();
    for (const LanguageChoice& language : languageChoices()) {
        QAction* action =
            group->addAction(addAction(language.name, this, [this, code = language.code] { choose(code); }));
        action->setObjectName("language_" + language.code);
        action->setCheckable(true);
        action->setChecked(language.code == chosen);
    }
}

void LanguageMenu::choose(const QString& code)
{
    const auto settings = openSettings();
    settings->setValue("language", code);
    settings->sync();
    if (settings->status() != QSettings::NoError) {
        showProblem(parentWidget(), tr("Language"), tr("Cannot write %1.").arg(settings->fileName()));
        return;
    }
    QMessageBox* box =
        newMessageBox(parentWidget(), QMessageBox::Information, tr("Language"),
                      tr("The language changes at the next start. Restarting stops any work in progress."), {});
    connect(box->addButton(tr("Restart now"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            &LanguageMenu::restartRequested, Qt::QueuedConnection);
    box->addButton(tr("Later"), QMessageBox::RejectRole);
    box->open();
}

} // namespace netdojo

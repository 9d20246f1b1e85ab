// SPDX-License-Identifier: MIT
#pragma once

#include <QMenu>

namespace netdojo {

/// Stores the choice, which holds from the next start.
class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* window);

Q_SIGNALS:
    void restartRequested();

private:
    void choose(const QString& code);
};

} // namespace netdojo

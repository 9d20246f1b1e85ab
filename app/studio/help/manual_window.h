// SPDX-License-Identifier: MIT
#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace netdojo {

/// The pages of docs/, compiled in so that help needs no network.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Takes a link as the pages write it, such as "tasks.md#the-audit".
    void showPage(const QUrl& link);

private:
    void listPages();
    void layOutPage();
    void scrollToHeading(const QString& anchor);
    void search();

    QLineEdit* m_search;
    QListWidget* m_pages;
    QTextBrowser* m_text;
};

} // namespace netdojo

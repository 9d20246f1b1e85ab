// SPDX-License-Identifier: MIT
#include "app/studio/editors/editor_dialog.h"

#include "app/services/saving.h"
#include "app/studio/common/widgets.h"
#include "core/base/json.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace netdojo {

EditorDialog::EditorDialog(QWidget* parent, const QString& title, Shelf shelf, const std::string& savedName)
    : QDialog(parent), m_shelf(std::move(shelf)), m_savedName(savedName), m_name(new QLineEdit(qstr(savedName))),
      m_header(new QFormLayout), m_layout(new QVBoxLayout(this)), m_error(newParagraph({}, TextRole::Error))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_name->setObjectName("name");
    m_header->addRow(tr("&Name"), m_name);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    const auto addButton = [&](const QString& text, void (EditorDialog::*work)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ResetRole);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, work);
        return button;
    };
    addButton(tr("Open file…"), &EditorDialog::importFile);
    addButton(tr("Share as file…"), &EditorDialog::exportFile);
    addButton(tr("Delete…"), &EditorDialog::remove)->setEnabled(!savedName.empty());
    m_layout->addLayout(m_header);
    m_layout->addWidget(m_error);
    m_layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &EditorDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_job, &BackgroundJob::failed, this, &EditorDialog::showError);
}

void EditorDialog::setBody(QWidget* body)
{
    m_layout->insertWidget(1, body, 1);
}

void EditorDialog::suggestName(const std::string& name)
{
    if (!m_name->isModified()) {
        m_name->setText(qstr(name));
    }
}

std::string EditorDialog::name() const
{
    return m_name->text().trimmed().toStdString();
}

void EditorDialog::showError(const QString& message)
{
    showMessage(m_error, message);
}

void EditorDialog::guarded(const std::function<void()>& work)
{
    showError({});
    try {
        work();
    } catch (const InputError& error) {
        showError(error.what());
    }
}

void EditorDialog::load(const std::function<Json()>& fetch)
{
    m_job.start([fetch](const Control&) { return fetch(); },
                [this](const Json& fetched) { guarded([&] { setDocument(fetched); }); });
}

void EditorDialog::save()
{
    guarded([this] {
        m_job.start(
            [shelf = m_shelf, chosen = name(), own = m_savedName, content = Json(document()),
             more = afterSaving()](const Control& control) {
                for (const auto& taken : shelf.names()) {
                    if (sameName(taken, chosen) && (taken != own || chosen != own)) {
                        throw InputError(netdojo::tr("The name \"{}\" is taken. Choose another.", taken));
                    }
                }
                shelf.save(chosen, content);
                return netdojo::tr("Saved {}. {}", chosen, more ? more(control) : "");
            },
            [this](const std::string& message) {
                Q_EMIT shelfChanged(qstr(name()), qstr(message));
                accept();
            });
    });
}

void EditorDialog::remove()
{
    QMessageBox* question = newMessageBox(this, QMessageBox::Question, windowTitle(),
                                          tr("Delete %1? Its runs stay in the history.").arg(qstr(m_savedName)),
                                          QMessageBox::Yes | QMessageBox::No);
    connect(question->button(QMessageBox::Yes), &QPushButton::clicked, this, [this] {
        m_job.start([shelf = m_shelf, own = m_savedName](const Control&) { shelf.remove(own); },
                    [this] {
                        Q_EMIT shelfChanged({}, tr("Deleted %1").arg(qstr(m_savedName)));
                        accept();
                    });
    });
    question->open();
}

void EditorDialog::importFile()
{
    askOpenPath(this, tr("Open file"), tr("JSON (*.json)"),
                [this](const Path& path) { load([path, read = m_shelf.readFile] { return read(path); }); });
}

void EditorDialog::exportFile()
{
    guarded([this] {
        askSavePath(this, tr("Share as file"), qstr(name()) + ".json", {tr("JSON (*.json)")},
                    [this, text = toText(document(), 2) + '\n'](const Path& path) {
                        m_job.start([path, text](const Control&) { saveFile(path, text); }, [] {});
                    });
    });
}

} // namespace netdojo

// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/common/background_job.h"
#include "core/base/files.h"
#include "core/base/json_fwd.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace netdojo {

/// The frame of an editor for something that is saved under a name and shared as a JSON file.
class EditorDialog : public QDialog
{
    Q_OBJECT

public:
    /// Where such things are kept. These run off the window's thread.
    struct Shelf {
        std::function<std::vector<std::string>()> names;
        std::function<void(const std::string&, const Json&)> save;
        std::function<void(const std::string&)> remove;
        std::function<Json(const Path&)> readFile;
    };

    /// `savedName` is empty for something new.
    EditorDialog(QWidget* parent, const QString& title, Shelf shelf, const std::string& savedName);

Q_SIGNALS:
    /// `name` is empty after a deletion.
    void shelfChanged(const QString& name, const QString& message);

protected:
    /// What the form holds. Throws InputError if it is not valid.
    virtual Json document() const = 0;
    virtual void setDocument(const Json& document) = 0;

    /// More to do off the window's thread once the document is saved. It returns a remark for the user.
    virtual std::function<std::string(const Control&)> afterSaving() const { return {}; }

    /// Fetches a document off the window's thread, then shows it.
    void load(const std::function<Json()>& fetch);

    /// Leaves a name that the user has typed.
    void suggestName(const std::string& name);
    std::string name() const;
    bool isSaved() const { return !m_savedName.empty(); }
    QFormLayout* header() const { return m_header; }
    void setBody(QWidget* body);
    void showError(const QString& message);

private:
    void guarded(const std::function<void()>& work);
    void save();
    void remove();
    void importFile();
    void exportFile();

    Shelf m_shelf;
    std::string m_savedName;
    QLineEdit* m_name;
    QFormLayout* m_header;
    QVBoxLayout* m_layout;
    QLabel* m_error;
    BackgroundJob m_job;
};

} // namespace netdojo

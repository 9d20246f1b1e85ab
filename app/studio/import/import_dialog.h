// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/flows/flow_import.h"
#include "app/studio/common/background_job.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QLabel;
class QLineEdit;
class QTableWidget;
class QTabWidget;

namespace netdojo {

class MappingForm;
class SectionView;
class ShareBar;

/// Reads flow logs in the background, shows what they hold, and saves them as a task. Nothing is written before that.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, const std::vector<Path>& files);

Q_SIGNALS:
    void imported(const QString& task);

private:
    void showPreview(const flows::LogLayout& layout);
    void read();
    void listLabels();
    void summarise();
    void save();
    void showWork(const QString& text);
    void showProblem(const QString& message);

    std::vector<Path> m_files;
    Strings m_header;
    /// Set once the user has changed it.
    std::optional<flows::FlowFormat> m_mapping;
    flows::LabelChoices m_choices;
    std::shared_ptr<const flows::ParsedLogs> m_logs;
    std::optional<flows::RecordingInfo> m_info;
    std::shared_ptr<std::atomic<double>> m_share;

    QLineEdit* m_name;
    QCheckBox* m_keepMapping;
    QTabWidget* m_tabs;
    QTableWidget* m_preview;
    MappingForm* m_form;
    QTableWidget* m_labels;
    SectionView* m_summary;
    ShareBar* m_progress;
    QLabel* m_error;
    QPushButton* m_import = nullptr;
    QTimer m_pace;
    BackgroundJob m_job;
};

} // namespace netdojo

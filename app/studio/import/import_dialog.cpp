// SPDX-License-Identifier: MIT
#include "app/studio/import/import_dialog.h"

#include "app/services/reports/import_section.h"
#include "app/services/reports/wording.h"
#include "app/studio/common/section_view.h"
#include "app/studio/common/widgets.h"
#include "app/studio/import/mapping_form.h"
#include "core/flows/imports.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTableWidget>

namespace netdojo {
namespace {

QTableWidget* newPlainTable(const char* name, const QString& accessibleName)
{
    auto* table = new QTableWidget;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setFrameShape(QFrame::NoFrame);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    return table;
}

QString nameFor(const Path& file)
{
    static const QRegularExpression unusable(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    QString stem = qstr(fromPath(file.filename())).section('.', 0, 0);
    // Every Zeek log has the same name, so its folder says more.
    stem = stem == "conn" ? qstr(fromPath(file.parent_path().filename())) : stem;
    return stem.replace(unusable, "-").left(60);
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, const std::vector<Path>& files)
    : QDialog(parent), m_files(files), m_name(new QLineEdit(nameFor(files.front()))),
      m_keepMapping(new QCheckBox(tr("Keep this mapping for other files with these columns"))), m_tabs(new QTabWidget),
      m_preview(newPlainTable("preview", tr("The first rows"))), m_form(new MappingForm),
      m_labels(newPlainTable("labels", tr("Labels"))), m_summary(new SectionView(SectionView::Look::Flat)),
      m_progress(new ShareBar(tr("Progress of the import"))), m_error(newParagraph({}, TextRole::Error))
{
    setWindowTitle(tr("Import traffic"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_name->setObjectName("name");
    auto* fileNames = new ElidedLabel;
    fileNames->setText(qstr(join(collect(files, [](const Path& file) { return fromPath(file.filename()); }))));
    auto* header = new QFormLayout;
    header->addRow(tr("Files"), fileNames);
    header->addRow(tr("&Name"), m_name);

    auto* formArea = new QScrollArea;
    formArea->setWidget(m_form);
    formArea->setWidgetResizable(true);
    formArea->setFrameShape(QFrame::NoFrame);
    m_tabs->addTab(m_preview, tr("Preview"));
    m_tabs->addTab(formArea, tr("Columns"));
    m_tabs->addTab(m_labels, tr("Labels"));
    QHBoxLayout* body = newRow({m_tabs, m_summary});
    body->setStretch(0, 5);
    body->setStretch(1, 3);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Add as task"), QDialogButtonBox::AcceptRole);
    m_import->setDefault(true);
    m_keepMapping->hide();

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(header);
    layout->addLayout(body, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_error);
    layout->addLayout(newRow({m_keepMapping, buttons}));
    resizeInLines(this, 72, 38);

    m_pace.setInterval(60);
    connect(&m_pace, &QTimer::timeout, this, [this] { m_progress->setShare(*m_share); });
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_job, &BackgroundJob::failed, this, &ImportDialog::showProblem);
    connect(m_form, &MappingForm::changed, this, [this] {
        m_mapping = m_form->mapping();
        m_keepMapping->show();
        read();
    });

    showWork(tr("Reading…"));
    m_job.start(
        [files](const Control&) {
            // The preview is of the first file that is not an ssl or dns log.
            flows::LogLayout found;
            for (auto file = files.begin();
                 file != files.end() && (file == files.begin() ||
                                         (found.format && found.format->records != flows::FlowFormat::Records::Flows));
                 ++file) {
                found = flows::previewLog(*file);
            }
            return found;
        },
        [this](const flows::LogLayout& found) { showPreview(found); });
}

void ImportDialog::showPreview(const flows::LogLayout& layout)
{
    m_header = layout.header;
    m_preview->setColumnCount(static_cast<int>(layout.header.size()));
    m_preview->setRowCount(static_cast<int>(layout.firstRows.size()));
    for (int column = 0; const auto& name : layout.header) {
        m_preview->setHorizontalHeaderItem(column, new QTableWidgetItem(qstr(name)));
        for (int row = 0; const Strings& cells : layout.firstRows) {
            m_preview->setItem(row++, column,
                               new QTableWidgetItem(qstr(cells[static_cast<std::size_t>(column)].substr(0, 60))));
        }
        ++column;
    }
    m_preview->resizeColumnsToContents();
    m_form->showLayout(layout);
    m_tabs->setCurrentIndex(layout.format ? 0 : 1);
    m_keepMapping->setChecked(!layout.format);
    read();
}

void ImportDialog::read()
{
    m_logs.reset();
    m_choices.clear();
    m_labels->setRowCount(0);
    m_share = std::make_shared<std::atomic<double>>(0);
    showWork(tr("Reading…"));
    m_pace.start();
    m_job.start(
        [files = m_files, mapping = m_mapping, share = m_share](const Control& control) {
            auto logs = flows::readLogs(files, mapping, control, [&](double done) { *share = done; });
            return logs ? std::make_shared<const flows::ParsedLogs>(*std::move(logs)) : nullptr;
        },
        [this](const std::shared_ptr<const flows::ParsedLogs>& logs) {
            m_logs = logs;
            listLabels();
            summarise();
        });
}

void ImportDialog::listLabels()
{
    Strings values = collect(m_logs->labels, &flows::RawLabel::value);
    values.erase(std::ranges::unique(values, sameName).begin(), values.end());
    std::erase(values, "");
    m_labels->setColumnCount(2);
    m_labels->setHorizontalHeaderLabels({tr("Label"), tr("Counts as")});
    m_labels->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_labels->setRowCount(static_cast<int>(values.size()));
    for (int row = 0; const auto& value : values) {
        auto* kinds = new QComboBox;
        kinds->addItems({tr("Benign"), tr("Malicious"), tr("No label")});
        kinds->setAccessibleName(qstr(value));
        kinds->setCurrentIndex(static_cast<int>(flows::kindOfLabel(*m_logs, {}, value)));
        connect(kinds, &QComboBox::activated, this, [this, value](int kind) {
            std::erase_if(m_choices, [&](const auto& choice) { return choice.first == value; });
            m_choices.emplace_back(value, flows::labelKindNames()[static_cast<std::size_t>(kind)]);
            m_keepMapping->show();
            summarise();
        });
        m_labels->setItem(row, 0, new QTableWidgetItem(qstr(value)));
        m_labels->setCellWidget(row++, 1, kinds);
    }
}

void ImportDialog::summarise()
{
    showWork(tr("Counting…"));
    m_job.start([logs = m_logs, choices = m_choices](const Control&) { return flows::summarise(*logs, choices); },
                [this](const flows::RecordingInfo& info) {
                    m_info = info;
                    m_summary->setSection(importSection(info, m_logs->unreadableCells));
                    showProblem({});
                });
}

void ImportDialog::save()
{
    const std::string name = m_name->text().trimmed().toStdString();
    m_import->setEnabled(false);
    m_tabs->setEnabled(false);
    m_job.start(
        [name, logs = m_logs, info = m_info.value(), choices = m_choices, header = m_header,
         keep = m_keepMapping->isVisible() && m_keepMapping->isChecked()](const Control& control) {
            flows::checkImportName(name, false);
            if (keep) {
                flows::saveMapping(name, flows::mappingFor(header, logs->format, choices));
            }
            flows::saveImport(name, *logs, info, false, control);
        },
        [this, name] {
            Q_EMIT imported(qstr(std::string(flows::kImportPrefix) + name));
            accept();
        });
}

void ImportDialog::showWork(const QString& text)
{
    m_info.reset();
    m_summary->setHint(text);
    m_progress->show();
    m_import->setEnabled(false);
    showMessage(m_error, {});
}

void ImportDialog::showProblem(const QString& message)
{
    m_pace.stop();
    m_progress->hide();
    m_tabs->setEnabled(true);
    m_import->setEnabled(m_info.has_value());
    if (!m_info) {
        m_summary->setHint(tr("The summary appears once the log can be read."));
    }
    showMessage(m_error, message);
}

} // namespace netdojo

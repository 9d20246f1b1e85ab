// SPDX-License-Identifier: MIT
#include "app/studio/report/report_page.h"

#include "app/services/reports/grade_section.h"
#include "app/services/reports/wording.h"
#include "app/studio/common/widgets.h"
#include "app/studio/workspace.h"

#include <QComboBox>

namespace netdojo {

ReportPage::ReportPage(Workspace& workspace) : SectionPage(workspace), m_runs(new QComboBox)
{
    m_runs->setAccessibleName(tr("Run to report on"));
    m_runs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bar()->layout()->addWidget(m_runs);
    connect(m_runs, &QComboBox::activated, this, &ReportPage::showRun);
}

void ReportPage::rebuild()
{
    if (workspace().runs().empty()) {
        showHint(tr("Press Run, and this tab explains each grade."));
        return;
    }
    m_runs->clear();
    for (const RunPtr& run : workspace().runs()) {
        m_runs->addItem(tr("%1 on %2").arg(qstr(agentTitle(*run)), qstr(taskTitle(*run))));
    }
    bar()->setVisible(m_runs->count() > 1);
    showRun(0);
}

void ReportPage::showRun(int index)
{
    load([run = workspace().runs()[static_cast<std::size_t>(index)]] { return gradeSection(run); });
}

} // namespace netdojo

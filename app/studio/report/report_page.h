// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/report/section_page.h"

class QComboBox;

namespace netdojo {

/// The grade of one run, and why it passed or failed.
class ReportPage : public SectionPage
{
    Q_OBJECT

public:
    explicit ReportPage(Workspace& workspace);

private:
    void rebuild() override;
    void showRun(int index);

    QComboBox* m_runs;
};

} // namespace netdojo

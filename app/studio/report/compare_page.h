// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/report/section_page.h"

class QLabel;

namespace netdojo {

/// The runs side by side, under a verdict.
class ComparePage : public SectionPage
{
    Q_OBJECT

public:
    explicit ComparePage(Workspace& workspace);

Q_SIGNALS:
    void disagreementsRequested();

private:
    void rebuild() override;
    void showDisagreements();

    QLabel* m_disagreements;
};

} // namespace netdojo

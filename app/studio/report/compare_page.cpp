// SPDX-License-Identifier: MIT
#include "app/studio/report/compare_page.h"

#include "app/services/reports/comparison_section.h"
#include "app/services/reports/wording.h"
#include "app/studio/common/widgets.h"
#include "app/studio/workspace.h"

#include <QPushButton>

namespace netdojo {

ComparePage::ComparePage(Workspace& workspace)
    : SectionPage(workspace), m_disagreements(new ElidedLabel(TextRole::Muted))
{
    auto* button = new QPushButton(tr("Show decisions"));
    auto* card = new QFrame;
    QHBoxLayout* row = newRow({newLabel(tr("Where they disagree"), TextRole::Title), m_disagreements, button});
    row->setStretch(1, 1);
    makeCard(card)->addLayout(row);
    bar()->layout()->addWidget(card);

    // The verdict comes first, so this bar goes under the section.
    bar()->layout()->setContentsMargins(10, 4, 10, 10);
    layout()->removeWidget(bar());
    layout()->addWidget(bar());

    connect(button, &QPushButton::clicked, this, &ComparePage::disagreementsRequested);
    connect(&workspace, &Workspace::replayChanged, this, &ComparePage::showDisagreements);
}

void ComparePage::rebuild()
{
    const Runs& runs = workspace().runs();
    if (std::ranges::count_if(runs, &Run::hasGrade) < 2) {
        showHint(tr("Tick two or more agents and press Run, or select several runs below, to compare them here."));
        return;
    }
    load([runs] { return comparisonSection(runs); });
    showDisagreements();
}

void ComparePage::showDisagreements()
{
    const ReplayPtr& replay = workspace().replay();
    const std::size_t count = replay ? replay->rows(Replay::Filter::Disagreements).size() : 0;
    bar()->setVisible(count > 0 && !workspace().isRunning());
    if (count > 0) {
        Strings parts{netdojo::tr("{} decisions in seed {}", countText(count), replay->seed())};
        for (std::size_t run = 0; run < replay->runs().size(); ++run) {
            parts.push_back(netdojo::tr("{} right in {}", agentTitle(*replay->runs()[run]),
                                        countText(replay->disagreementsWon(run))));
        }
        m_disagreements->setText(qstr(join(parts, " · ")));
    }
}

} // namespace netdojo

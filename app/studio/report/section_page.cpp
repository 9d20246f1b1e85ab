// SPDX-License-Identifier: MIT
#include "app/studio/report/section_page.h"

#include "app/studio/common/section_view.h"
#include "app/studio/common/widgets.h"
#include "app/studio/workspace.h"

namespace netdojo {

SectionPage::SectionPage(Workspace& workspace) : m_workspace(workspace), m_bar(new QWidget), m_view(new SectionView)
{
    makeCanvas(m_bar)->setContentsMargins(10, 10, 10, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_view, 1);
    connect(&workspace, &Workspace::runsChanged, this, [this] {
        m_stale = true;
        refresh();
    });
    connect(&m_builder, &BackgroundJob::failed, this, &SectionPage::showHint);
}

void SectionPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SectionPage::refresh()
{
    if (!isVisible() || !std::exchange(m_stale, false)) {
        return;
    }
    if (m_workspace.isRunning()) {
        showHint(tr("This appears when the run ends. The Live tab shows it as it goes."));
    } else {
        rebuild();
    }
}

void SectionPage::load(const std::function<Section()>& build)
{
    m_hint.clear();
    m_builder.start([build](const Control&) { return build(); },
                    [this](const Section& section) { m_view->setSection(section); });
}

void SectionPage::showHint(const QString& hint)
{
    m_builder.cancel();
    m_bar->hide();
    if (std::exchange(m_hint, hint) != hint) {
        m_view->setHint(hint);
    }
}

} // namespace netdojo

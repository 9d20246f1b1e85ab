// SPDX-License-Identifier: MIT
#include "app/studio/inspector/inspector_panel.h"

#include "app/services/reports/decision_section.h"
#include "app/services/reports/wording.h"
#include "app/studio/common/section_view.h"
#include "app/studio/common/widgets.h"
#include "app/studio/workspace.h"

#include <QComboBox>

namespace netdojo {

InspectorPanel::InspectorPanel(Workspace& workspace)
    : m_workspace(workspace), m_heading(newLabel({}, TextRole::Heading)), m_agents(new QComboBox),
      m_view(new SectionView(SectionView::Look::Flat))
{
    m_agents->setAccessibleName(tr("Agent to inspect"));
    m_agents->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* header = newRow({m_heading, m_agents});
    header->setStretch(1, 1);
    header->setContentsMargins(9, 7, 9, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_view);

    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &InspectorPanel::refresh);
    connect(&workspace, &Workspace::decisionChanged, this, [this] {
        if (!m_delay.isActive()) {
            m_delay.start(m_workspace.isPlaying() ? 250 : 30);
        }
    });
    connect(&workspace, &Workspace::replayChanged, this, &InspectorPanel::listAgents);
    connect(m_agents, &QComboBox::activated, this,
            [this](int run) { m_workspace.selectDecision(m_workspace.row(), static_cast<std::size_t>(run)); });
    refresh();
}

void InspectorPanel::listAgents()
{
    m_agents->clear();
    for (const RunPtr& run : m_workspace.replay() ? m_workspace.replay()->runs() : Runs()) {
        m_agents->addItem(qstr(agentTitle(*run)));
    }
}

void InspectorPanel::refresh()
{
    const auto row = m_workspace.row();
    m_agents->setVisible(row.has_value());
    if (!row) {
        m_heading->setText(tr("Decision"));
        m_view->setHint(tr("Select a decision in the Live tab to see what the agent saw and why it acted."));
        return;
    }
    const Section section = decisionSection(*m_workspace.replay(), *row, m_workspace.focusedRun());
    m_agents->setCurrentIndex(static_cast<int>(m_workspace.focusedRun()));
    m_heading->setText(qstr(section.title));
    m_view->setSection(section);
}

} // namespace netdojo

// SPDX-License-Identifier: MIT
#include "app/studio/decisions/decision_panel.h"

#include "app/services/reports/wording.h"
#include "app/studio/common/widgets.h"
#include "app/studio/decisions/decision_model.h"
#include "app/studio/workspace.h"

#include <QButtonGroup>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace netdojo {

DecisionPanel::DecisionPanel(Workspace& workspace)
    : m_workspace(workspace), m_filters(new QButtonGroup(this)), m_model(new DecisionModel(this)),
      m_table(new QTableView), m_message(newParagraph({}, TextRole::Muted))
{
    QHBoxLayout* chips = newRow({});
    for (int filter = 0; std::cmp_less(filter, Replay::kFilterCount); ++filter) {
        QToolButton* chip = newChip({});
        chip->setChecked(filter == 0);
        chip->setMinimumWidth(30);
        m_filters->addButton(chip, filter);
        chips->addWidget(chip);
    }
    chips->addStretch();

    showCells(m_table, m_model);
    m_table->setObjectName("decisions");
    m_table->setAccessibleName(tr("Decisions"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->horizontalHeader()->setMinimumSectionSize(7 * fontMetrics().horizontalAdvance('0'));
    QVBoxLayout* layout = makeCard(this);
    layout->addLayout(chips);
    layout->addWidget(m_message);
    layout->addWidget(m_table, 1);

    connect(m_filters, &QButtonGroup::idClicked, this, &DecisionPanel::refresh);
    connect(&workspace, &Workspace::replayChanged, this, &DecisionPanel::refresh);
    connect(&workspace, &Workspace::tickChanged, this, &DecisionPanel::followTick);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &DecisionPanel::publishCurrent);
    refresh();
}

void DecisionPanel::setFilter(Replay::Filter filter)
{
    m_filters->button(static_cast<int>(filter))->click();
}

void DecisionPanel::refresh()
{
    const ReplayPtr& replay = m_workspace.replay();
    const QStringList names{tr("All"),           tr("Missed attacks"), tr("False alarms"),
                            tr("Disagreements"), tr("Fallbacks"),      tr("Flagged")};
    const bool graded = !replay || replay->runs().empty() || replay->runs().front()->task->graded;
    for (int filter = 0; filter < names.size(); ++filter) {
        const std::size_t count = replay ? replay->rows(static_cast<Replay::Filter>(filter)).size() : 0;
        QAbstractButton* chip = m_filters->button(filter);
        chip->setText(names[filter] + ' ' + qstr(countText(count)));
        chip->setVisible(count > 0 || chip->isChecked() ||
                         filter <= static_cast<int>(graded ? Replay::Filter::FalseAlarms : Replay::Filter::All));
    }
    m_model->show(replay, static_cast<Replay::Filter>(m_filters->checkedId()));

    const int digit = fontMetrics().horizontalAdvance('0');
    for (int column = 0; column < m_model->columnCount(); ++column) {
        constexpr std::array kDigits{7, 17, 25};
        const bool isAgent = column >= DecisionModel::FirstAgentColumn;
        m_table->horizontalHeader()->setSectionResizeMode(column,
                                                          isAgent ? QHeaderView::Stretch : QHeaderView::Interactive);
        if (!isAgent) {
            m_table->setColumnWidth(column, digit * kDigits[static_cast<std::size_t>(column)]);
        }
    }
    QString message =
        replay ? qstr(join(replay->problems(), "\n")) : tr("Decisions appear once an episode has finished.");
    if (message.isEmpty() && m_model->rowCount() == 0) {
        message = tr("No decision of this seed is of that kind.");
    }
    showMessage(m_message, message);
    followTick();
}

void DecisionPanel::followTick()
{
    const QModelIndex current = m_table->currentIndex();
    if (m_model->rowCount() == 0) {
        m_workspace.selectDecision({}, m_workspace.focusedRun());
    } else if (!current.isValid() || m_model->tickAt(current.row()) != m_workspace.tick()) {
        const QScopedValueRollback following(m_following, true);
        const QModelIndex index = m_model->index(m_model->rowNear(m_workspace.tick()), 0);
        m_table->setCurrentIndex(index);
        m_table->scrollTo(index, QAbstractItemView::PositionAtTop);
    }
}

void DecisionPanel::publishCurrent()
{
    const QModelIndex current = m_table->currentIndex();
    if (!current.isValid()) {
        return;
    }
    const std::size_t row = m_model->replayRow(current.row());
    const int agent = current.column() - DecisionModel::FirstAgentColumn;
    m_workspace.selectDecision(row, agent >= 0 ? static_cast<std::size_t>(agent) : m_workspace.focusedRun());
    if (!m_following) {
        m_workspace.setTick(m_model->tickAt(current.row()));
    }
}

} // namespace netdojo

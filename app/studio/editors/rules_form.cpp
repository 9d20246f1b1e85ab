// SPDX-License-Identifier: MIT
#include "app/studio/editors/rules_form.h"

#include "app/studio/common/widgets.h"
#include "core/agents/built_in.h"
#include "core/base/json.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace netdojo {
namespace {

enum RuleColumn : std::uint8_t { RuleName, RuleCondition, RuleAction };

void listActions(QComboBox* box, const Description& description, Action chosen)
{
    box->clear();
    for (const ActionSpec& spec : description.actions) {
        box->addItem(qstr(spec.name));
        box->setItemData(box->count() - 1, qstr(translated(spec.effect)), Qt::ToolTipRole);
    }
    box->setCurrentIndex(chosen);
}

RuleSet startingRules(const Environment& environment)
{
    RuleSet rules = heuristicRules(*environment.description);
    for (Rule& rule : rules.rules) {
        rule.name = translated(rule.name);
    }
    return rules;
}

} // namespace

RulesForm::RulesForm()
    : m_environments(new QComboBox), m_table(new QTableWidget(0, 3)), m_otherwise(new QComboBox),
      m_features(newParagraph({}, TextRole::Muted)), m_problem(newParagraph({}, TextRole::Error))
{
    for (const Environment& environment : environments()) {
        m_environments->addItem(qstr(translated(environment.description->name)), qstr(environment.description->id));
    }
    m_environments->setAccessibleName(tr("Environment"));
    m_otherwise->setAccessibleName(tr("Otherwise"));
    m_table->setObjectName("rules");
    m_table->setAccessibleName(tr("Rules"));
    m_table->setHorizontalHeaderLabels({tr("Name"), tr("When"), tr("Action")});
    m_table->horizontalHeader()->setSectionResizeMode(RuleCondition, QHeaderView::Stretch);
    m_table->setColumnWidth(RuleName, 36 * fontMetrics().averageCharWidth());
    m_table->setColumnWidth(RuleAction, 20 * fontMetrics().averageCharWidth());
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);

    QHBoxLayout* top =
        newRow({newLabel(tr("The first rule that matches decides. Start from the heuristic of:"), TextRole::Muted),
                m_environments});
    top->addStretch();
    QHBoxLayout* tools = newRow({
        newButton(tr("Add"), this,
                  [this] {
                      insertRule(m_table->currentRow() + 1,
                                 {netdojo::tr("New rule"), m_description->columns[0].name + " > 0"});
                  }),
        newButton(tr("Remove"), this,
                  [this] {
                      m_table->removeRow(m_table->currentRow());
                      check();
                  }),
        newButton(tr("Up"), this, [this] { moveRule(-1); }),
        newButton(tr("Down"), this, [this] { moveRule(1); }),
        newLabel(tr("Otherwise")),
        m_otherwise,
    });
    tools->insertStretch(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_problem);
    layout->addLayout(tools);
    layout->addWidget(m_features);

    connect(m_environments, &QComboBox::activated, this,
            [this](int index) { setRules(startingRules(environments()[static_cast<std::size_t>(index)])); });
    connect(m_table, &QTableWidget::itemChanged, this, &RulesForm::check);
    setRules(startingRules(environments().front()));
}

void RulesForm::setRules(const RuleSet& rules)
{
    m_description = rules.description;
    m_environments->setCurrentIndex(m_environments->findData(qstr(m_description->id)));
    listActions(m_otherwise, *m_description, rules.otherwise);
    m_table->setRowCount(0);
    for (const Rule& rule : rules.rules) {
        insertRule(m_table->rowCount(), rule);
    }
    m_features->setText(
        tr("Join conditions with “and”, and compare with <, <=, >, >=, = or “in 1, 2, 3”. Features: %1.")
            .arg(qstr(join(collect(m_description->columns, &FeatureSpec::name)))));
    check();
}

void RulesForm::insertRule(int row, const Rule& rule)
{
    const QSignalBlocker quiet(m_table);
    m_table->insertRow(row);
    m_table->setItem(row, RuleName, new QTableWidgetItem(qstr(rule.name)));
    m_table->setItem(row, RuleCondition, new QTableWidgetItem(qstr(rule.when)));
    auto* actions = new QComboBox;
    actions->setAccessibleName(tr("Action"));
    listActions(actions, *m_description, rule.action);
    m_table->setCellWidget(row, RuleAction, actions);
    m_table->setCurrentCell(row, RuleCondition);
}

Rule RulesForm::ruleAt(int row) const
{
    return {.name = m_table->item(row, RuleName)->text().toStdString(),
            .when = m_table->item(row, RuleCondition)->text().toStdString(),
            .action =
                static_cast<Action>(qobject_cast<QComboBox*>(m_table->cellWidget(row, RuleAction))->currentIndex())};
}

void RulesForm::moveRule(int offset)
{
    const int row = m_table->currentRow();
    if (row >= 0 && row + offset >= 0 && row + offset < m_table->rowCount()) {
        const Rule rule = ruleAt(row);
        m_table->removeRow(row);
        insertRule(row + offset, rule);
    }
}

Json RulesForm::document() const
{
    RuleSet rules{.description = m_description, .otherwise = static_cast<Action>(m_otherwise->currentIndex())};
    for (int row = 0; row < m_table->rowCount(); ++row) {
        rules.rules.push_back(ruleAt(row));
    }
    return RuleSet::read(rules.toJson()).toJson();
}

void RulesForm::check()
{
    try {
        document();
        showMessage(m_problem, {});
    } catch (const InputError& error) {
        showMessage(m_problem, error.what());
    }
}

} // namespace netdojo

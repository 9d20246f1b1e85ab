// SPDX-License-Identifier: MIT
#pragma once

#include "core/agents/rule_set.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableWidget;

namespace netdojo {

/// A rule set as an editable table.
class RulesForm : public QWidget
{
    Q_OBJECT

public:
    RulesForm();

    /// Throws an error that names the rule at fault.
    Json document() const;
    void setRules(const RuleSet& rules);

private:
    void insertRule(int row, const Rule& rule);
    Rule ruleAt(int row) const;
    void moveRule(int offset);

    void check();

    std::shared_ptr<const Description> m_description;
    QComboBox* m_environments;
    QTableWidget* m_table;
    QComboBox* m_otherwise;
    QLabel* m_features;
    QLabel* m_problem;
};

} // namespace netdojo

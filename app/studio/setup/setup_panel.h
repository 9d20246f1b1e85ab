// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run_plan.h"
#include "app/studio/common/background_job.h"
#include "app/studio/setup/choice_list.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QSettings;
class QSpinBox;

namespace netdojo {

class EditorDialog;

/// Chooses tasks, agents and seeds, and says what is wrong with them or how long they will take.
class SetupPanel : public QWidget
{
    Q_OBJECT

public:
    SetupPanel();

    RunPlan plan() const;
    std::vector<Choice> tickedTasks() const { return m_tasks->tickedChoices(); }
    std::vector<Choice> tickedAgents() const { return m_agents->tickedChoices(); }
    void setPlan(const RunPlan& plan);
    /// Reads the saved tasks and agents again, and ticks this one of them, as well as the others or `alone`.
    void offer(Strings RunPlan::* ticked, const std::string& id, bool alone = false);
    /// The same, but leaves the ticks as they are.
    void refresh() { reloadChoices(plan()); }
    void restore(const QSettings& settings);
    void store(QSettings& settings) const;

Q_SIGNALS:
    void planChanged();
    void remarked(const QString& message);
    void resumeTrainingRequested(const std::string& name);

private:
    enum class Field : std::uint8_t { Tasks, Agents, Seeds, Settings };
    static constexpr std::size_t kFieldCount = 4;

    struct Review {
        std::optional<Field> faulty;
        std::string message;
        bool asksModel = false;
    };

    /// Reads the saved tasks and agents again, then applies `wanted`.
    void reloadChoices(const RunPlan& wanted);
    void openEditor(EditorDialog* editor, Strings RunPlan::* ticked, const std::string& editedId);
    void editTask(const Choice& task);
    void editAgent(const Choice& agent);

    static Review review(const RunPlan& plan, const Control& control);
    void startReview();
    void showReview(const Review& review);

    ChoiceList* m_tasks;
    ChoiceList* m_agents;
    QLineEdit* m_seeds;
    QSpinBox* m_ticks;
    QLineEdit* m_settings;
    QLineEdit* m_label;
    QCheckBox* m_strict;
    QWidget* m_modelOptions;
    QLabel* m_estimate;
    std::array<QLabel*, kFieldCount> m_errors{};
    BackgroundJob m_reviewer;
    BackgroundJob m_lister;
};

} // namespace netdojo

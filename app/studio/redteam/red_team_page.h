// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/redteam/red_team_session.h"
#include "app/studio/common/session_job.h"
#include "app/studio/setup/choice_list.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace netdojo {

class ChartView;
class SectionView;
class ShareBar;

/// Looks for the weak spots of one of the ticked agents on one of the ticked tasks, and hardens against them.
class RedTeamPage : public QWidget
{
    Q_OBJECT

public:
    explicit RedTeamPage(std::function<RunPlan()> setUp);

    bool isWorking() const { return m_job.isBusy(); }
    /// Takes those that are ticked now.
    void offer(const std::vector<Choice>& agents, const std::vector<Choice>& tasks);

Q_SIGNALS:
    /// `hardened` is the name of the new agent, if there is one.
    void finished(const QString& hardened, const netdojo::Runs& grades);

private:
    QWidget* buildControls();
    void start(bool hardens);
    void showState();
    void finish();
    void updateButtons();

    std::function<RunPlan()> m_setUp;
    QComboBox* m_agent;
    QComboBox* m_task;
    QPushButton* m_find;
    QPushButton* m_harden;
    QPushButton* m_stop;
    ShareBar* m_progress;
    QLabel* m_status;
    QLabel* m_error;
    QLabel* m_chartTitle;
    QLabel* m_chartNote;
    QWidget* m_chartCard = nullptr;
    ChartView* m_chart;
    SectionView* m_findings;
    std::optional<RedTeamState::Stage> m_shownStage;
    SessionJob<RedTeamSession> m_job;
};

} // namespace netdojo

// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/redteam/red_team_session.h"
#include "app/studio/common/background_job.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace netdojo {

class ChartView;
class SectionView;

/// Looks for the weak spots of one of the ticked agents on one of the ticked tasks, and hardens against them.
class RedTeamPage : public QWidget
{
    Q_OBJECT

public:
    explicit RedTeamPage(std::function<RunPlan()> setUp);

    bool isWorking() const { return m_job.isBusy(); }
    /// Offers the tasks and agents that are ticked now.
    void followSetUp();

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
    QProgressBar* m_progress;
    QLabel* m_status;
    QLabel* m_error;
    QLabel* m_chartTitle;
    QLabel* m_chartNote;
    QWidget* m_chartCard = nullptr;
    ChartView* m_chart;
    SectionView* m_findings;
    std::shared_ptr<RedTeamSession> m_session;
    std::optional<RedTeamState::Stage> m_shownStage;
    QTimer m_pace;
    BackgroundJob m_job;
};

} // namespace netdojo

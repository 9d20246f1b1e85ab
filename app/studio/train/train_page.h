// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/training/training_session.h"
#include "app/studio/common/session_job.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace netdojo {

class ChartView;
class ShareBar;
class TrainingForm;

/// Trains a policy on the ticked tasks, and shows it learning.
class TrainPage : public QWidget
{
    Q_OBJECT

public:
    /// `setUp` gives the tasks and their changes.
    explicit TrainPage(std::function<RunPlan()> setUp);

    bool isTraining() const { return m_job.isBusy(); }
    void train();
    /// Goes on with the training of a saved policy.
    void resume(const std::string& name);

Q_SIGNALS:
    /// `grades` are the policy's runs on the usual seeds.
    void trained(const QString& name, const netdojo::Runs& grades);

private:
    QWidget* buildControls();
    QWidget* buildCharts();
    void start(const std::function<TrainingPlan()>& makePlan);
    void showState();
    void finish();
    void updateButtons();

    std::function<RunPlan()> m_setUp;
    QLineEdit* m_name;
    QPushButton* m_train;
    QPushButton* m_pause;
    QPushButton* m_stop;
    QPushButton* m_resume;
    QToolButton* m_advanced;
    ShareBar* m_progress;
    QLabel* m_headline;
    QLabel* m_detail;
    QLabel* m_error;
    QLabel* m_chartNote;
    TrainingForm* m_form;
    QStackedWidget* m_views;
    /// The grade first.
    std::vector<ChartView*> m_charts;
    std::string m_stoppedName;
    std::uint64_t m_shownSteps = 0;
    SessionJob<TrainingSession> m_job;
};

} // namespace netdojo

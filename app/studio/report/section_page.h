// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/studio/common/background_job.h"

#include <QWidget>

class QVBoxLayout;

namespace netdojo {

class SectionView;
class Workspace;

/// A tab that shows a report section of the workspace's runs. It does no work while hidden, or while they are playing.
class SectionPage : public QWidget
{
    Q_OBJECT

public:
    explicit SectionPage(Workspace& workspace);

protected:
    /// Called once the runs have ended. It should call load() or showHint().
    virtual void rebuild() = 0;

    void load(const std::function<Section()>& build);
    void showHint(const QString& hint);
    void showEvent(QShowEvent* event) override;

    const Workspace& workspace() const { return m_workspace; }

    /// Room for a control above the section.
    QWidget* bar() const { return m_bar; }

private:
    void refresh();

    Workspace& m_workspace;
    QWidget* m_bar;
    SectionView* m_view;
    QString m_hint;
    bool m_stale = true;
    BackgroundJob m_builder;
};

} // namespace netdojo

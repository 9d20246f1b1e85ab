// SPDX-License-Identifier: MIT
#include "app/studio/runs/run_library.h"

#include "app/services/application.h"
#include "app/services/saving.h"

namespace netdojo {

RunLibrary::RunLibrary(QObject* parent) : QObject(parent)
{
    m_reloadDelay.setSingleShot(true);
    m_reloadDelay.setInterval(300);
    connect(&m_reloadDelay, &QTimer::timeout, this, &RunLibrary::reload);
    // Every write makes and removes a journal beside the database.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_reloadDelay.isActive()) {
            m_reloadDelay.start();
        }
    });
    connect(&m_lister, &BackgroundJob::failed, this, &RunLibrary::listed);
    connect(&m_loader, &BackgroundJob::failed, this, &RunLibrary::failed);
    reload();
}

void RunLibrary::reload()
{
    Runs covered = m_live;
    std::erase_if(covered, [](const RunPtr& run) { return run->isActive() || run->id == 0; });
    m_lister.start(
        [](const Control&) {
            ensureFolder(dataFolder());
            return History().list();
        },
        [this, covered](const std::vector<RunSummary>& stored) {
            if (m_watcher.directories().isEmpty()) {
                m_watcher.addPath(qstr(fromPath(dataFolder())));
            }
            std::erase_if(m_live, [&](const RunPtr& run) { return std::ranges::count(covered, run) > 0; });
            m_model.setStored(stored);
            listLive();
            Q_EMIT listed({});
            std::ranges::for_each(std::exchange(m_afterReload, {}), [](const auto& done) { done(); });
        });
}

void RunLibrary::updateLive(const Runs& runs)
{
    std::erase_if(m_live, std::mem_fn(&Run::isActive));
    updateServed(runs);
}

void RunLibrary::updateServed(const Runs& runs)
{
    std::erase_if(m_live, [&](const RunPtr& old) { return std::ranges::count(runs, old->uid, &Run::uid) > 0; });
    m_live.insert(m_live.end(), runs.begin(), runs.end());
    listLive();
    publish(m_shown);
}

void RunLibrary::listLive()
{
    std::vector<RunSummary> summaries;
    std::ranges::transform(m_live, std::back_inserter(summaries),
                           [](const RunPtr& run) { return RunSummary::of(*run); });
    m_model.setLive(std::move(summaries));
}

RunPtr RunLibrary::liveRun(const std::string& uid) const
{
    const auto found = std::ranges::find(m_live, uid, &Run::uid);
    return found == m_live.end() ? nullptr : *found;
}

void RunLibrary::publish(Runs runs)
{
    for (RunPtr& run : runs) {
        run = liveRun(run->uid) ? liveRun(run->uid) : run;
    }
    m_shown = std::move(runs);
    Q_EMIT shown(m_shown);
}

void RunLibrary::show(const std::vector<RunSummary>& wanted)
{
    Runs live;
    RunIds stored;
    for (const RunSummary& summary : wanted) {
        if (const RunPtr run = liveRun(summary.uid)) {
            live.push_back(run);
        } else {
            stored.push_back(summary.id);
        }
    }
    if (stored.empty()) {
        publish(live);
    }
    m_loader.start(
        [live, stored](const Control&) {
            Runs runs = stored.empty() ? Runs() : History().load(stored);
            runs.insert(runs.end(), live.begin(), live.end());
            try {
                return History().withBaselines(runs);
            } catch (const HistoryError&) {
                // The dock says why already, and runs that were just played do not depend on it.
                return runs;
            }
        },
        [this, isShown = stored.empty(), count = live.size()](const Runs& runs) {
            if (!isShown || runs.size() > count) {
                publish(runs);
            }
        });
}

void RunLibrary::change(const std::function<RunIds()>& work, const std::function<void(const RunIds&)>& done)
{
    // A job of its own, so that a later change never discards this one's outcome.
    auto* job = new BackgroundJob(this);
    connect(job, &BackgroundJob::failed, this, &RunLibrary::failed);
    connect(job, &BackgroundJob::failed, job, &QObject::deleteLater);
    job->start([work](const Control&) { return work(); },
               [this, job, done](const RunIds& ids) {
                   job->deleteLater();
                   m_afterReload.emplace_back([done, ids] { done(ids); });
                   reload();
               });
}

} // namespace netdojo

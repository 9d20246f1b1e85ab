// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/parallel.h"

#include <QObject>

#include <memory>

namespace netdojo {

/// Runs work on a QThread and hands the result to the window's thread. Starting again stops the earlier work and
/// discards its result. Work must own what it uses; the destructor stops it and waits.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~BackgroundJob() override;

    /// `work` takes a Control. `done` receives what it returns, if anything.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](const Control& control) -> Delivery {
            if constexpr (std::is_void_v<decltype(work(control))>) {
                work(control);
                return done;
            } else {
                return [done, result = work(control)] { done(result); };
            }
        });
    }

    bool isBusy() const { return m_control != nullptr; }
    void setPaused(bool paused);

    /// Asks the work to end early. Its result is still delivered.
    void stop();

    /// Stops the work and discards its result.
    void cancel();

Q_SIGNALS:
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;

    void launch(const std::function<Delivery(const Control&)>& work);

    std::shared_ptr<Control> m_control;
};

} // namespace netdojo

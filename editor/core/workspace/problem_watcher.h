#pragma once

#include "editor/core/workspace/open_world.h"

#include <QFutureWatcher>
#include <QTimer>

namespace orb {

/// Checks a world on another thread, once its edits have paused.
class ProblemWatcher : public QObject {
    Q_OBJECT

public:
    ProblemWatcher();

    /// Checks it soon, in place of any other. It must stay open until the next call.
    void schedule(OpenWorld& world);

signals:
    /// The world's `problems` have been replaced.
    void checked();

private:
    void start();
    void deliver();

    OpenWorld* world_ = nullptr;
    QTimer pause_;
    QFutureWatcher<Problems> checking_;
};

} // namespace orb

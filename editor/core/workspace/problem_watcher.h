#pragma once

#include "editor/core/pause_timer.h"
#include "editor/core/workspace/file_watcher.h"
#include "editor/core/workspace/open_world.h"
#include "engine/render/shader_checker.h"

#include <QFutureWatcher>

namespace orb {

/// Checks a world on another thread, once its edits have paused, and watches the files that it uses.
class ProblemWatcher : public QObject {
    Q_OBJECT

public:
    ProblemWatcher();

    /// Checks it soon, in place of any other. It must stay open until the next call.
    void schedule(OpenWorld& world);

signals:
    /// The world's `problems` have been replaced.
    void checked();

    /// A file that the world uses has changed on the disk.
    void filesChanged();

private:
    struct Findings {
        Problems problems;
        std::vector<fs::path> files;
    };

    void start();
    void deliver();

    OpenWorld* world_ = nullptr;
    PauseTimer pause_{[this] { start(); }};
    QFutureWatcher<Findings> checking_;
    std::shared_ptr<ShaderChecker> shaders_ = std::make_shared<ShaderChecker>();
    FileWatcher files_;
};

} // namespace orb

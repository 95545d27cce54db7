#pragma once

#include "editor/core/jobs/pause_timer.h"
#include "editor/core/workspace/tabs.h"
#include "editor/core/world/file_watcher.h"
#include "engine/offscreen/shader_checker.h"

namespace orb {

/// A file that did not open, or kept an export from being made.
struct RefusedFile {
    std::string file;
    Problems problems;
    std::string_view verdict = "was not opened";
    bool isPartly = false; ///< It was done in spite of these, which stay listed from tab to tab.
};

/// What the Problems panel lists. It checks the current world as a job, once its edits have paused, and
/// watches the files that the world uses.
class ProblemList : public QObject {
    Q_OBJECT

public:
    ProblemList(JobQueue& jobs, Tabs& tabs);

    /// Checks the current world soon.
    void recheck();

    /// Whether the current world's `problems` are those of the world as it is.
    bool isCurrent() const { return !pause_.isActive() && !jobs_.isOpen(check_); }

    /// Those that were not done at all go once another world is shown.
    const std::vector<RefusedFile>& refused() const { return refused_; }

    void setRefused(std::vector<RefusedFile> files, bool needsALook = false);

signals:
    void changed();

    /// Something was refused for reasons that the list gives.
    void needALook();

    /// A file that the world uses has changed on the disk.
    void filesChanged();

private:
    void startCheck();

    JobQueue& jobs_;
    Tabs& tabs_;
    std::vector<RefusedFile> refused_;
    PauseTimer pause_{[this] { startCheck(); }};
    int lastChecked_ = 0; ///< The serial of a world. Any other is checked with no pause.
    JobQueue::Ticket check_ = JobQueue::Ticket::None;
    std::shared_ptr<ShaderChecker> shaders_ =
        std::make_shared<ShaderChecker>(); ///< One check uses it at a time.
    FileWatcher files_;
};

} // namespace orb

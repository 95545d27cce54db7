#pragma once

#include "editor/core/play/path_preview.h"
#include "editor/core/workspace/console_log.h"
#include "editor/core/workspace/problem_list.h"
#include "engine/devices/gamepads.h"
#include "engine/devices/speaker.h"

#include <QElapsedTimer>

namespace orb {

/// Starts, steers and ends the runs of the current world.
class RunControl : public QObject {
    Q_OBJECT

public:
    RunControl(JobQueue& jobs, Tabs& tabs, ConsoleLog& log, const ProblemList& problems);

    bool isPlaying() const { return current().play != nullptr; }

    /// Whether a script has taken the run on to another world, whose Elements the panels do not list.
    bool isPlayingElsewhere() const { return isPlaying() && !current().play->loadedWorld().empty(); }

    /// With `start`, the CameraTarget begins at that point of its Layer.
    Pending<> play(std::optional<Vec2> start = {});
    void stop();

    // These two start a run if there is none.
    Pending<> setPaused(bool isPaused);
    void stepOnce();

    /// Changes the run, if there is one, and shows the result.
    void steer(const std::function<void(Playtest&)>& change);
    /// Changes values in the run, and notes them as live changes.
    void tune(const std::vector<Tweak>& tweaks);
    /// Makes these one undo step, and drops the other live changes.
    void keepLiveChanges(const std::vector<Tweak>& tweaks);
    /// Plays the last run's input against the level with its live changes.
    void replayWithChanges();
    /// Starts a run with this input. It hurries to the step `from`, and pauses at `until`.
    Pending<> watch(std::vector<StampedInput> inputs, std::int64_t from, std::int64_t until);
    /// Writes where the selected Bodies are in the run into the document.
    void keepPose();

    /// Runs Lua on the run, or else on the document.
    void evaluate(const std::string& code);

    const PathPreview& pathPreview() const { return paths_; }

    /// For when the options have changed.
    void previewPaths();
    /// Plays a sound of the current world by itself, unless the editor is muted.
    void audition(const std::string& path);

signals:
    /// A run is about to be shown, so its view may still be chosen.
    void starting();
    /// A run has started, stopped, paused or gone on.
    void playChanged();
    void playStepped();
    /// The run now shows another world than it did.
    void worldShownChanged();
    void stopped();
    void notice(const std::string& message);

private:
    OpenWorld& current() const { return tabs_.current(); }

    const Options& options() const { return tabs_.surroundings.options; }

    Pending<> startRun(const std::shared_ptr<Timeline>& earlier, std::vector<StampedInput> inputs = {});
    void tick();
    void afterSteps();
    /// Only a run that is going forward in real steps is heard.
    void followSound();

    JobQueue& jobs_;
    Tabs& tabs_;
    ConsoleLog& log_;
    const ProblemList& problems_;
    PathPreview paths_;
    Speaker speaker_;
    std::optional<Gamepads> gamepads_; ///< Set while a run lasts.
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    std::optional<View> viewBeforePlay_;
    std::string shownWorld_; ///< What `Playtest::loadedWorld` last gave.
};

} // namespace orb

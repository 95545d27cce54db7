#pragma once

#include "editor/core/tools/tool.h"
#include "engine/timeline/timeline.h"

namespace orb {

/// A run inside the editor: it keeps pace with the clock, can be rewound, and lets the mouse hold a Body.
class Playtest {
public:
    struct Loop {
        std::int64_t first;
        std::int64_t last;
    };

    /// If `earlier` is given, its keys and mouse are replayed, and that run is shown as a ghost. Otherwise
    /// `inputs` are.
    Playtest(const World& authored, const ScriptSetup& setup, std::shared_ptr<Timeline> earlier = {},
             std::vector<StampedInput> inputs = {});

    const std::shared_ptr<Timeline>& timeline() const { return timeline_; }

    const World& world() { return timeline_->world(); }

    double seconds() const { return timeline_->seconds(); }

    /// Returns the world of the earlier run at the current step, or null.
    const World* ghost();

    /// Takes the steps that are due after `seconds` of real time. Returns true if there is anything new to
    /// show. A world too heavy for real time plays slowly, so that the window stays responsive.
    bool advance(double seconds);
    void step();
    /// Goes on at full speed, and in silence, to the step `from`. Then it plays as usual, and pauses at
    /// `until` unless there is new input.
    void runThrough(std::int64_t from, std::int64_t until);
    /// Plays one of the Timeline's takes again, up to its end.
    void returnToTake(std::size_t take);
    /// Pauses the run and goes to `step`.
    void seek(std::int64_t step);
    /// Pauses the run and moves by `frames` recorded frames, staying within the recording.
    void skip(int frames);

    /// The progress, from 0 to 1, of the replay up to the current position. Unset if there is no such replay.
    std::optional<double> catchingUp() const { return catchingUp_; }

    /// How long the current step has lasted, to the nearest second. The run can be stopped during a slow
    /// step.
    int slowStepSeconds() const { return slowStepSeconds_; }

    /// Pauses the run, and drops the input that was waiting for the catch-up.
    void cancelCatchUp();

    /// Whether the running world may differ from the document in more than the motion of its Bodies.
    bool isScripted() const { return isScripted_; }

    /// Whether the mouse belongs to the game, so that grabbing takes Ctrl.
    bool readsMouse() const { return timeline_->runtime().readsMouse(); }

    /// Returns the file of another world that a script has loaded, or an empty string.
    std::string loadedWorld() const {
        const std::string& file = timeline_->worldFile();
        return file != firstFile_ && file != ownPath ? file : "";
    }

    std::vector<Element> ties() { return timeline_->ties(); }

    std::map<Id, double> strains();
    /// Returns null for a Layer that is not streamed, and while a recorded step is shown.
    const ActionZone* zoneOf(Id space);

    bool hasQuit() const { return timeline_->isLive() && timeline_->runtime().hasQuit(); }

    /// A blank name is ignored.
    void setKey(const std::string& key, bool isDown);
    void releaseKeys();
    void moveMouse(const Pointer& pointer);
    void evaluate(const std::string& code, const IdSet& selection);
    void tune(std::vector<Tweak> tweaks);

    void rebind(Id element, const Event& event) { give(Rebind{element, event}); }

    /// Reloads the run's Lua files that have changed.
    void reloadScripts();

    std::vector<Message> takeMessages();

    /// Returns the Joints, Bodies and static items that repeated clicks at `pointer` select in turn.
    Ids itemsAt(const Pointer& pointer);
    /// The front Body under the pointer, or null.
    const Element* bodyAt(const Pointer& pointer);
    /// Returns the Body under the pointer. The grab begins only once the pointer moves, so that a click
    /// changes nothing.
    Id grab(const Pointer& pointer);
    void dragTo(const Pointer& pointer);
    void release();

    bool isHolding() const { return heldSpace_ != Id::None; }

    std::string ownPath; ///< This world's file, which a script may load again.
    bool isPaused = false;
    bool isViewFree = false; ///< The view does not follow the CameraTarget, as after the user has panned.
    bool followsAtFirstKey = false; ///< The view is free only until the game gets a key.
    double speed = 1;
    std::optional<Loop> loop; ///< A recorded range that repeats until there is new input.

private:
    using Clock = std::chrono::steady_clock;

    /// Sends `input` to the run. The input is queued if the run has to catch up first.
    void give(const Input& input);
    void catchUp(Clock::time_point deadline);
    bool awaitStep();
    bool playLoop();
    bool hurry(Clock::time_point deadline);
    void gatherMessages(bool errorsPause);

    std::shared_ptr<Timeline> timeline_;
    std::shared_ptr<Timeline> earlier_;
    std::string firstFile_;
    Assets assets_;
    bool isScripted_;
    std::vector<Message> messages_;
    std::vector<Input> waiting_;
    std::optional<MouseMove> unsentMouse_;
    std::optional<double> catchingUp_;
    std::int64_t hurriesTo_ = 0;
    std::optional<std::int64_t> pausesAt_;
    std::set<std::string> keysDown_;
    std::map<fs::path, FileStamp> scripts_;
    fs::file_time_type started_ = fs::file_time_type::clock::now();
    double owedSeconds_ = 0;
    Clock::time_point stepStarted_ = Clock::now();
    int slowStepSeconds_ = 0;
    Id heldSpace_ = Id::None;
    std::optional<Grab> pressed_;
};

} // namespace orb

#pragma once

#include "engine/script/interpreter.h"

#include <future>
#include <stop_token>

namespace orb {

/// The hand takes hold of a Body at a point of its Layer.
struct Grab {
    Id body;
    Vec2 point;
};

struct Drag {
    Vec2 point;
};

struct Release {};

/// A line of the Console.
struct Evaluate {
    std::string code;
    std::vector<Id> selection;
};

/// A Lua file has changed.
struct Reload {
    fs::path file;
};

/// The text of an Event has changed.
struct Rebind {
    Id element;
    Event event;
};

/// With no point, it follows the view again.
struct CentreOfAction {
    std::optional<Vec2> point;
};

/// Values have been changed by hand.
struct Tune {
    std::vector<Tweak> tweaks;
};

/// Everything that reaches a run from outside.
using Input =
    std::variant<Grab, Drag, Release, KeyChange, MouseMove, Evaluate, Reload, Rebind, CentreOfAction, Tune>;

struct StampedInput {
    std::int64_t step = 0; ///< How many had been taken.
    Input input;
};

/// A run of a world's Game version. The editor, `simulate` and `render` all play through this, and
/// the same world with the same inputs gives the same bits.
class Runtime {
public:
    /// Runs OnLoad.
    explicit Runtime(const Level& level, const ScriptSetup& setup = {});

    ~Runtime() { stopPhysics_.request_stop(); }

    explicit Runtime(const World& authored, const ScriptSetup& setup = {})
        : Runtime(Level{authored}, setup) {}

    /// Takes effect at the start of the next step; a line of the Console and a Tune at once.
    void send(const Input& input);
    void step();

    /// The first half of a step, which leaves its physics running on another thread. While it `isMidStep`,
    /// neither its world nor its Stage may be used, and it takes no input. `end` cuts the step short.
    void startStep();
    /// The second half, unless the physics outlasts `patience`. Says whether the step is over.
    bool finishStep(std::chrono::milliseconds patience);

    bool isMidStep() const { return physics_.valid(); }

    /// A coroutine that goes on across worlds.
    void startTest(const std::string& file, const std::string& source);

    /// Lets coroutines that are due finish, and reports a test script that is still waiting.
    void finishTest();

    /// Runs OnUnload.
    void end();

    std::int64_t steps() const { return steps_; }

    double seconds() const {
        return secondsBefore_ + static_cast<double>(steps_ - stepsBefore_) / stepsPerSecond();
    }

    double stepSeconds() const { return 1.0 / stepsPerSecond(); }

    /// Whether it has played for this long, to the nearest step.
    bool hasReached(double time) const { return seconds() + stepSeconds() / 2 > time; }

    /// The whole number of steps that is nearest to a time.
    std::int64_t stepsIn(double time) const { return std::llround(time / stepSeconds()); }

    /// As it stands now. It lasts until the next step.
    const World& world() { return stage_->world(); }

    /// It lasts until another world starts.
    Stage& stage() { return *stage_; }

    /// How many worlds have started.
    int worldCount() const { return worldCount_; }

    /// What the physics did in the last step. It has the touches of Shapes that have a handler or are
    /// watched.
    const StepEvents& events() const { return events_; }

    /// Until the world ends.
    void watch(Id shape) { watched_.insert(shape); }

    bool isWatched(Id shape) const { return watched_.contains(shape); }

    /// The Joints that stand for the Constraints that hold.
    std::vector<Element> ties() { return stage_->ties(); }

    /// For each Joint and tie that can break, how near it is, from 0 to 1.
    std::map<Id, double> strains() const { return stage_->strains(); }

    /// Of the world that is running, as messages name it.
    const std::string& worldFile() const { return worldFile_; }

    const Assets& assets() const { return assets_; }

    bool hasQuit() const { return hasQuit_; }

    bool readsMouse() const { return interpreter_.readsMouse(); }

    /// What scripts have printed and their errors, since the last call.
    std::vector<Message> takeMessages();

private:
    int stepsPerSecond() const { return stage_->structure().settings.physics.stepsPerSecond; }

    void enter(const Level& level, const std::string& file);
    /// Says whether the step goes on.
    bool beforePhysics();
    void afterPhysics(StepEvents events);
    std::set<Id> allWatched() const;
    /// Ends the run if an Area could not be read, and says whether it goes on.
    bool areAreasSound();
    void apply(const Input& input);
    void followTarget(double elapsed);
    void collectRequests();

    Assets assets_;
    std::unique_ptr<Stage> stage_;
    Interpreter interpreter_;
    std::vector<Input> inputs_; ///< For the next step.
    ScriptRequests requests_;
    StepEvents events_;
    std::set<Id> watched_;
    std::optional<Message> fault_;
    int worldCount_ = 0;
    Id heldSpace_ = Id::None;
    std::int64_t steps_ = 0;
    std::int64_t stepsBefore_ = 0; ///< In earlier worlds.
    double secondsBefore_ = 0;
    std::string worldFile_;
    bool hasQuit_ = false;
    std::stop_source stopPhysics_;
    std::future<StepEvents> physics_; ///< Last, so that it is waited for before what it uses is gone.
};

/// Whether anything in the world would move, could be moved by hand, or has a script.
bool hasMovingBodies(const World& world);

} // namespace orb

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

/// Sets the centre of streaming. With no `point`, the centre follows the view again.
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
    std::int64_t step = 0; ///< How many steps had been taken when the input came.
    Input input;
};

/// A run of a world's Game version. The editor, `simulate` and `render` all play through this, and
/// the same world with the same inputs gives the same bits.
class Runtime {
public:
    /// Starts the level, and runs OnLoad.
    explicit Runtime(const Level& level, const ScriptSetup& setup = {});

    ~Runtime() { stopPhysics_.request_stop(); }

    explicit Runtime(const World& authored, const ScriptSetup& setup = {})
        : Runtime(Level{authored}, setup) {}

    /// The input takes effect at the start of the next step, except that Evaluate and Tune act at once.
    void send(const Input& input);
    void step();

    /// Starts a step, and leaves its physics running on another thread. While `isMidStep`, do not use the
    /// world or the Stage, or send input. `end` cuts the step short.
    void startStep();
    /// Completes the step begun by `startStep`. Returns false if the physics still runs after `patience`.
    bool finishStep(std::chrono::milliseconds patience);

    bool isMidStep() const { return physics_.valid(); }

    /// Starts a test script, as a coroutine that goes on across worlds.
    void startTest(const std::string& file, const std::string& source);

    /// Lets coroutines that are due finish, and reports a test script that is still waiting.
    void finishTest();

    /// Ends the run, and runs OnUnload.
    void end();

    std::int64_t steps() const { return steps_; }

    double seconds() const {
        return secondsBefore_ + static_cast<double>(steps_ - stepsBefore_) / stepsPerSecond();
    }

    double stepSeconds() const { return 1.0 / stepsPerSecond(); }

    /// Whether the run has played for `time` seconds, to the nearest step.
    bool hasReached(double time) const { return seconds() + stepSeconds() / 2 > time; }

    /// The whole number of steps that is nearest to a time.
    std::int64_t stepsIn(double time) const { return std::llround(time / stepSeconds()); }

    /// Returns the up-to-date world. The reference is valid until the next step.
    const World& world() { return stage_->world(); }

    /// The reference is valid until another world starts.
    Stage& stage() { return *stage_; }

    /// How many worlds have started.
    int worldCount() const { return worldCount_; }

    /// What the physics did in the last step. Has touches only for Shapes that have a handler or are watched.
    const StepEvents& events() const { return events_; }

    /// Reports the Shape's touches in `events` until the world ends.
    void watch(Id shape) { watched_.insert(shape); }

    bool isWatched(Id shape) const { return watched_.contains(shape); }

    /// The Joints that stand for the Constraints that hold.
    std::vector<Element> ties() { return stage_->ties(); }

    /// How near each breakable Joint and tie is to breaking, from 0 to 1.
    std::map<Id, double> strains() const { return stage_->strains(); }

    const Effects& effects() const { return interpreter_.effects(); }

    /// The Wires that acted in the last step.
    const std::vector<WireId>& actedWires() const { return actedWires_; }

    /// The sounds that have begun since the last call.
    std::vector<Voice> takeSounds() { return interpreter_.sounds().takeNew(); }

    /// The loops that can be heard now.
    std::vector<Voice> loopingSounds() { return interpreter_.sounds().loops(*stage_); }

    /// The file of the running world, as messages name it.
    const std::string& worldFile() const { return worldFile_; }

    const Assets& assets() const { return assets_; }

    bool hasQuit() const { return hasQuit_; }

    bool readsMouse() const { return interpreter_.readsMouse(); }

    const std::set<std::string, std::less<>>& askedKeys() const { return interpreter_.askedKeys(); }

    /// What scripts have printed and their errors, since the last call.
    std::vector<Message> takeMessages();

private:
    int stepsPerSecond() const { return stage_->structure().settings.physics.stepsPerSecond; }

    /// Starts `level_`.
    void enter(const std::string& file, bool restarts);
    /// Runs the part of a step before the physics. Returns false if the run has ended.
    bool beforePhysics();
    void afterPhysics(StepEvents events);
    std::set<Id> allWatched() const;
    /// Ends the run and returns false if an Area could not be read.
    bool areAreasSound();
    void apply(const Input& input);
    void followTarget(double elapsed);
    void collectRequests();

    Assets assets_;
    Level level_; ///< The running world as it began, so that it can start again.
    std::unique_ptr<Stage> stage_;
    Interpreter interpreter_;
    std::vector<Input> inputs_; ///< The inputs waiting for the next step.
    ScriptRequests requests_;
    StepEvents events_;
    std::vector<WireId> actedWires_;
    std::set<Id> watched_;
    std::vector<Message> faults_;
    int worldCount_ = 0;
    Id heldSpace_ = Id::None;
    std::int64_t steps_ = 0;
    std::int64_t stepsBefore_ = 0; ///< The steps taken in earlier worlds.
    double secondsBefore_ = 0;
    std::string worldFile_;
    bool hasQuit_ = false;
    std::stop_source stopPhysics_;
    /// Declared last, so that its thread is joined before the other members are destroyed.
    std::future<StepEvents> physics_;
};

/// Whether anything in the world would move, could be moved by hand, or has a script.
bool hasMovingBodies(const World& world);

} // namespace orb

#pragma once

#include "engine/physics/simulation.h"

namespace orb {

/// The hand takes hold of a Body at a world point.
struct Grab {
    Id body;
    Vec2 point;
};

struct Drag {
    Vec2 point;
};

struct Release {};

/// Everything that reaches a run from outside.
using Input = std::variant<Grab, Drag, Release>;

/// A run of a world's Game version. The editor, `simulate` and `render` all play through this, and
/// the same world with the same inputs gives the same bits.
class Runtime {
public:
    explicit Runtime(const World& authored);

    /// Takes effect at the start of the next step.
    void send(const Input& input) { inputs_.push_back({steps_, input}); }

    void step();

    std::int64_t steps() const { return steps_; }

    double seconds() const { return static_cast<double>(steps_) / world_.settings.physics.stepsPerSecond; }

    double stepSeconds() const { return 1.0 / world_.settings.physics.stepsPerSecond; }

    /// The whole number of steps that is nearest to a time.
    std::int64_t stepsIn(double seconds) const { return std::llround(seconds / stepSeconds()); }

    /// As it stands now.
    const World& world();

private:
    struct StampedInput {
        std::int64_t step;
        Input input;
    };

    void followTarget(double seconds);

    World world_;
    std::vector<Simulation> simulations_;
    std::vector<StampedInput> inputs_; ///< All so far: with the world, enough to replay the run.
    std::size_t inputsApplied_ = 0;
    std::int64_t steps_ = 0;
    std::int64_t stepsWritten_ = 0;
};

/// Whether any Body of the world would move, or could be moved by hand.
bool hasMovingBodies(const World& world);

} // namespace orb

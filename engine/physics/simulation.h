#pragma once

#include "engine/model/world.h"

namespace orb {

/// One Layer in motion. The same world and the same calls always give the same bits.
/// Faulty Shapes and Joints are left out.
class Simulation {
public:
    Simulation(const World& world, Id space);
    Simulation(Simulation&&) noexcept;
    ~Simulation();

    /// Advances by one step of the world's StepsPerSecond.
    void step();

    /// Brings the Bodies and Joints of `world`, which it was made from, up to date.
    void writeTo(World& world);

    /// Where a Body's centre is now, if it is in this simulation.
    std::optional<Vec2> positionOf(Id body) const;

    /// Takes hold of a Body at a world point. Does nothing for one that cannot move, or is not here.
    void grab(Id body, Vec2 point);
    void dragTo(Vec2 point);
    void release();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace orb

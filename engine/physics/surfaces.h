#pragma once

#include "engine/model/world/physics_block.h"
#include "engine/physics/live.h"

namespace orb::physics {

/// Works out the friction and elasticity between two Shapes, by the physics block.
class Surfaces {
public:
    explicit Surfaces(const PhysicsBlock& physics);

    /// Returns the value of `LiveShape::material` for a Material; 0 if the Material is in no Pair.
    int keyOf(const std::string& material) const;

    Surface between(const LiveShape& one, const LiveShape& other) const;

private:
    Combine friction_;
    Combine elasticity_;
    double frictionScale_;
    std::map<std::string, int> keys_;
    std::map<std::pair<int, int>, Pair> pairs_; ///< By two Material keys, the lower first.
};

} // namespace orb::physics

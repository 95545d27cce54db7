#pragma once

#include "engine/model/values/value.h"

#include <optional>

namespace orb {

/// One Layer's simulation.
struct WorldSpace {
    std::optional<Vec2> gravity;
    double damping = 0;
    Vec2 force;
    std::optional<Rect> bounds;

    bool operator==(const WorldSpace&) const = default;
};

/// The ground of a WorldSpace: at the origin, and immovable.
struct StaticBody {
    bool operator==(const StaticBody&) const = default;
};

struct Body {
    double angle = 0;
    double mass = 1;
    double moment = 1;
    bool autoMoment = true;
    bool manual = false;
    bool bullet = false;
    bool asleep = false;
    bool enabled = true;
    bool underForce = false;
    bool isSlick = false;
    bool dropsThrough = false;
    Vec2 velocity;
    double angularVelocity = 0;
    double damping = 0;
    double angularDamping = 0;
    double gravityScale = 1;
    double toughness = infinity;
    std::string flags;

    bool operator==(const Body&) const = default;

    /// Whether forces and contacts can move or turn the Body.
    bool isDynamic() const { return !manual && !(mass == infinity && moment == infinity); }
};

} // namespace orb

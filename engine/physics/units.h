#pragma once

#include "engine/geometry/vec2.h"

#include <box2d/b2_math.h>

#include <algorithm>

/// All numbers reach Box2D through these conversions. Box2D asserts on some values and spreads NaN from
/// others, so each number is clamped to a range in which a step stays finite.
namespace orb::physics {

namespace most {

inline constexpr double length = 1e7; ///< m
inline constexpr double speed = 1e5;  ///< m/s or rad/s
inline constexpr double acceleration = 1e7;
inline constexpr double mass = 1e12; ///< kg or kg·m²
inline constexpr double coefficient = 1e3;

} // namespace most

/// Box2D treats points that are closer than this, in metres, as one point.
inline constexpr float weldDistance = 0.005F;

inline float bounded(double value, double least, double greatest) {
    return static_cast<float>(std::isnan(value) ? least : std::clamp(value, least, greatest));
}

inline float bounded(double value, double magnitude) {
    return std::isnan(value) ? 0 : bounded(value, -magnitude, magnitude);
}

inline b2Vec2 bounded(Vec2 value, double magnitude) {
    return {bounded(value.x, magnitude), bounded(value.y, magnitude)};
}

inline Vec2 toVec(b2Vec2 vector) {
    return {vector.x, vector.y};
}

inline float boundedMass(double mass) {
    return bounded(mass, 1e-6, most::mass);
}

/// Returns a place near `centre` for Box2D's origin in a streamed world.
Vec2 originNear(Vec2 centre, double pixelsPerMetre);

/// Converts between the model's pixels and Box2D's metres.
struct Units {
    double pixelsPerMetre = 50;
    Vec2 origin; ///< Where Box2D's origin is in the world: near the Bodies, where floats are finest.

    float length(double pixels) const { return bounded(pixels / pixelsPerMetre, most::length); }

    b2Vec2 offset(Vec2 pixels) const { return bounded(pixels / pixelsPerMetre, most::length); }

    b2Vec2 point(Vec2 world) const { return offset(world - origin); }

    b2Vec2 velocity(Vec2 pixels) const { return bounded(pixels / pixelsPerMetre, most::speed); }

    b2Vec2 acceleration(Vec2 pixels) const { return bounded(pixels / pixelsPerMetre, most::acceleration); }

    Vec2 pixels(b2Vec2 metres) const { return Vec2{metres.x, metres.y} * pixelsPerMetre; }
};

} // namespace orb::physics

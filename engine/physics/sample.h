#pragma once

#include "engine/model/elements/element.h"

namespace orb {

/// A position to 1/128 px. It takes half the memory of a Vec2, and is equally precise across the world.
struct PackedPoint {
    static constexpr double stepsInAPixel = 128;

    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const PackedPoint&) const = default;

    static PackedPoint of(Vec2 point) {
        const Vec2 steps = limits::clamped(point) * stepsInAPixel;
        return {static_cast<std::int32_t>(steps.x), static_cast<std::int32_t>(steps.y)};
    }

    Vec2 unpacked() const { return {x / stepsInAPixel, y / stepsInAPixel}; }
};

/// How a Body stood and moved at one step: enough to show it, but not to play on from.
struct BodySample {
    Id id = Id::None;
    PackedPoint position;
    float angle = 0;
    float velocityX = 0;
    float velocityY = 0;
    float spin = 0;
    bool isAsleep = false;
    bool isEnabled = true;

    bool operator==(const BodySample&) const = default;

    static BodySample of(const Element& element) {
        const auto& body = element.as<Body>();
        const auto narrowed = [](double number) {
            return static_cast<float>(std::clamp(number, -1e30, 1e30));
        };
        return {element.id,
                PackedPoint::of(element.position),
                narrowed(body.angle),
                narrowed(body.velocity.x),
                narrowed(body.velocity.y),
                narrowed(body.angularVelocity),
                body.asleep,
                body.enabled};
    }

    Vec2 velocity() const { return {velocityX, velocityY}; }
};

/// The state of a Joint or a tie at one step.
struct JointSample {
    Id id = Id::None;
    PackedPoint anchorA;
    float force = 0;

    bool operator==(const JointSample&) const = default;
};

/// The samples of one step. Resting Bodies are kept apart from moving Bodies, since they seldom change.
struct Samples {
    std::vector<BodySample> moving;
    std::vector<BodySample> resting;
    std::vector<JointSample> joints;
    std::vector<PackedPoint> contacts;
};

} // namespace orb

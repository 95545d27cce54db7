#pragma once

#include "engine/model/values/value.h"

#include <optional>

namespace orb {

enum class JointType { Pin, Slide, Pivot, Groove, Spring, Weld, Piston, Wheel, Motor, Pulley, Gear };

inline constexpr std::array<std::string_view, 11> jointTypeNames{
    "Pin", "Slide", "Pivot", "Groove", "Spring", "Weld", "Piston", "Wheel", "Motor", "Pulley", "Gear"};

/// A Joint keeps its anchor on Body A in `Element::position`, and its anchor on Body B in `Element::size`.
struct Joint {
    JointType type = JointType::Pin;
    Id bodyA = Id::None;
    Id bodyB = Id::None;
    bool collide = true;
    bool isCuttable = false;
    double maxForce = infinity;
    std::optional<double> length; ///< The Length of a Pin or a Pulley.
    double min = 0;
    double max = 0;
    Vec2 pivot;
    Vec2 gap;
    Vec2 groove{50, 50};
    double restLength = 0; ///< The Length of a Spring.
    double frequency = 0;
    double dampingRatio = 0;
    Vec2 axis{1, 0};
    double lower = -infinity;
    double upper = infinity;
    std::optional<double> restAngle;
    double motorSpeed = 0;
    double motorForce = 0;
    double throttle = 1;
    double motorTorque = 0;
    Vec2 offset;
    double correction = 0.3;
    std::optional<Vec2> grip;
    Vec2 overA;
    Vec2 overB;
    double ratio = 1;

    bool operator==(const Joint&) const = default;

    /// Returns a Joint with the defaults of `type`.
    static Joint of(JointType type, Id bodyA = Id::None, Id bodyB = Id::None);

    bool hasAnchors() const {
        return type != JointType::Pivot && type != JointType::Motor && type != JointType::Gear;
    }

    /// Whether the two anchors coincide at rest.
    bool anchorsMeet() const { return type == JointType::Weld || hasAxis(); }

    bool hasAxis() const { return type == JointType::Piston || type == JointType::Wheel; }

    bool takesLimits() const { return type == JointType::Pivot || hasAxis(); }

    bool isLimited() const { return takesLimits() && (lower > -infinity || upper < infinity); }

    bool takesMotor() const { return type == JointType::Pivot || hasAxis(); }

    /// Whether a Gear can take it for the way in which a Body moves.
    bool isAxle() const { return takesMotor(); }

    bool hasRestAngle() const {
        return type == JointType::Pivot || type == JointType::Piston || type == JointType::Weld ||
               type == JointType::Motor;
    }
};

} // namespace orb

#pragma once

#include "engine/model/value.h"

#include <optional>

namespace orb {

enum class JointType { Pin, Slide, Pivot, Groove };

inline constexpr std::array<std::string_view, 4> jointTypeNames{"Pin", "Slide", "Pivot", "Groove"};

/// The anchor on A is the Element's position, and that on B its size.
struct Joint {
    JointType type = JointType::Pin;
    Id bodyA = Id::None;
    Id bodyB = Id::None;
    bool collide = true;
    std::optional<double> length;
    double min = 0;
    double max = 0;
    Vec2 pivot;
    Vec2 gap;
    Vec2 groove{50, 50};

    bool operator==(const Joint&) const = default;
};

} // namespace orb

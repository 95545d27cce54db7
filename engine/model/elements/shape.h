#pragma once

#include "engine/model/values/value.h"

#include <optional>

namespace orb {

enum class ShapeType { Circle, Segment, Polygon, Chain };

inline constexpr std::array<std::string_view, 4> shapeTypeNames{"Circle", "Segment", "Polygon", "Chain"};

struct Shape {
    ShapeType type = ShapeType::Circle;
    Points points; ///< Relative to the Element's position. Clockwise for a Polygon.
    std::string material;
    double friction = 0;
    double elasticity = 1;
    Vec2 surfaceVelocity;
    bool sensor = false;
    bool oneWay = false;
    int collisionGroup = 0;
    LayerSet collisionLayers = LayerSet::of(1);
    std::optional<LayerSet> collisionMask;
    std::optional<Vec2> zoneGravity;
    double zoneDensity = 0;
    double zoneDrag = 0;
    Vec2 zoneFlow;

    bool operator==(const Shape&) const = default;

    bool hasPoints() const { return type == ShapeType::Polygon || type == ShapeType::Chain; }

    bool hasArea() const { return type == ShapeType::Circle || type == ShapeType::Polygon; }

    bool hasZoneValues() const {
        return zoneGravity || zoneDensity > 0 || zoneDrag > 0 || zoneFlow != Vec2{};
    }

    bool isZone() const { return sensor && hasArea() && hasZoneValues(); }
};

} // namespace orb

#pragma once

#include "engine/geometry/spline.h"
#include "engine/model/values/value.h"

#include <optional>

namespace orb {

enum class ShapeType { Circle, Segment, Polygon, Chain };

inline constexpr std::array<std::string_view, 4> shapeTypeNames{"Circle", "Segment", "Polygon", "Chain"};

/// The side from which a Chain is solid, as seen going along it from its first point.
enum class SolidSide { Both, Left, Right };

inline constexpr std::array<std::string_view, 3> solidSideNames{"Both", "Left", "Right"};

struct Shape {
    ShapeType type = ShapeType::Circle;
    Points points; ///< Relative to the Element's position. Clockwise for a Polygon.
    /// If it is not empty, `points` are made from it. Change either through `setPoints` or `setSpline`.
    Knots curve;
    SolidSide solidSide = SolidSide::Both;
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
    double zonePull = 0;
    std::optional<double> zoneFalloff;

    bool operator==(const Shape&) const = default;

    bool hasPoints() const { return type == ShapeType::Polygon || type == ShapeType::Chain; }

    bool hasArea() const { return type == ShapeType::Circle || type == ShapeType::Polygon; }

    bool hasZoneValues() const {
        return zoneGravity || zoneDensity > 0 || zoneDrag > 0 || zoneFlow != Vec2{} || zonePull != 0;
    }

    bool isZone() const { return sensor && hasArea() && hasZoneValues(); }
};

/// Gives a Polygon or a Chain straight edges. A Polygon is made clockwise.
void setPoints(Shape& shape, Points points);

/// The outline of a Polygon or a Chain, as it is edited. A Chain that ends on its first point is closed.
Spline splineOf(const Shape& shape);

/// The reverse of `splineOf`. A Polygon is made clockwise.
void setSpline(Shape& shape, Spline spline);

/// Maps the outline of a Polygon or a Chain. A Polygon stays clockwise, and a Chain solid from the same side.
void mapPoints(Shape& shape, const Transform& map);

} // namespace orb

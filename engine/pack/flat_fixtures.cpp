#include "engine/pack/flat_fixtures.h"

#include "engine/geometry/decompose.h"
#include "engine/model/mechanics/faults.h"
#include "engine/physics/colliders.h"
#include "engine/physics/convex.h"
#include "engine/physics/skin.h"

namespace orb {

namespace {

Points pixelsOf(std::span<const b2Vec2> points, const physics::Units& units) {
    Points pixels(points.size());
    std::ranges::transform(points, pixels.begin(), [&](b2Vec2 point) { return units.pixels(point); });
    return tidied(std::move(pixels));
}

Points pixelsOf(const b2PolygonShape& polygon, const physics::Units& units) {
    return pixelsOf(std::span(polygon.m_vertices).first(static_cast<std::size_t>(polygon.m_count)), units);
}

/// Solid polygons shrink and solid circles grow, so that Box2D's own skins rest where the drawn contours
/// meet.
DerivedNode fixtureDefOf(const physics::Collider& collider, const physics::Units& units, bool withOutline) {
    const auto& shape = collider.shape->as<Shape>();
    DerivedNode def{"FixtureDef"};
    Points outline;
    if (const auto* disc = std::get_if<b2CircleShape>(&collider.geometry)) {
        constexpr int sides = 24;
        constexpr double wedge = 2 * std::numbers::pi / sides;
        const Vec2 size =
            units.pixels({disc->m_radius, disc->m_radius + (shape.sensor ? 0 : physics::restingOverlap)});
        outline =
            regularPolygon(units.pixels(disc->m_p), {size.x * std::sqrt(wedge / std::sin(wedge)), 0}, sides);
        def.add({{"Type", "Circle"},
                 {"Points", pixelsOf({&disc->m_p, 1}, units)},
                 {"Radius", tidied({size}).front().y}});
    } else if (const auto* edge = std::get_if<b2EdgeShape>(&collider.geometry)) {
        const std::array ends{edge->m_vertex0, edge->m_vertex1, edge->m_vertex2, edge->m_vertex3};
        def.add({{"Type", "Edge"}, {"Points", pixelsOf(std::span(ends).subspan(1, 2), units)}});
        if (edge->m_oneSided) {
            def.add({{"Neighbours", pixelsOf(std::array{ends.front(), ends.back()}, units)}});
        }
    } else {
        const auto& drawn = std::get<b2PolygonShape>(collider.geometry);
        outline = pixelsOf(drawn, units);
        def.add(
            {{"Type", "Polygon"},
             {"Points",
              shape.sensor ? outline : pixelsOf(physics::shrunk(drawn, physics::polygonGap / 2), units)}});
    }
    if (shape.oneWay || collider.track) {
        def.add({{"Facing",
                  shape.oneWay ? Vec2{0, -1} : tidied({physics::toVec(collider.track->facing)}).front()}});
    }
    if (withOutline && !outline.empty()) {
        def.add({{"Outline", tidied(std::move(outline))}});
    }
    return def;
}

} // namespace

std::map<Id, std::vector<DerivedNode>> fixtureDefsOf(const World& world, const Element& body,
                                                     std::vector<const Element*> shapes, bool withOutlines) {
    const physics::Units units{world.settings.physics.pixelsPerMetre};
    const bool isDynamic = body.is<Body>() && body.as<Body>().isDynamic();
    std::erase_if(shapes, [](const Element* shape) { return shapeFault(*shape).has_value(); });
    std::map<Id, std::vector<DerivedNode>> defs;
    for (const physics::Collider& collider :
         isDynamic ? physics::solidColliders(shapes, units) : physics::smoothColliders(shapes, units)) {
        if (!collider.isFilling) {
            defs[collider.shape->id].push_back(fixtureDefOf(
                collider, units, withOutlines && (isDynamic || collider.shape->as<Shape>().isZone())));
        }
    }
    return defs;
}

std::vector<Points> safeConvexPieces(const Points& polygon, double pixelsPerMetre) {
    const physics::Units units{pixelsPerMetre};
    std::vector<Points> pieces;
    for (const Points& piece : convexPieces(polygon)) {
        physics::Path path(piece.size());
        std::ranges::transform(piece, path.begin(), [&](Vec2 point) { return units.point(point); });
        if (physics::clearCorners(path).size() == piece.size()) {
            pieces.push_back(piece);
            continue;
        }
        const Element faulty{.data = Shape{.type = ShapeType::Polygon, .points = piece}};
        for (const physics::Collider& collider : physics::solidColliders(std::array{&faulty}, units)) {
            if (const auto* mended = std::get_if<b2PolygonShape>(&collider.geometry)) {
                pieces.push_back(pixelsOf(*mended, units));
            }
        }
    }
    return pieces;
}

} // namespace orb

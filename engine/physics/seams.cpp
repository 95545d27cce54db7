#include "engine/physics/seams.h"

#include "engine/physics/convex.h"
#include "engine/physics/fixtures.h"
#include "engine/physics/skin.h"
#include "engine/physics/units.h"

namespace orb::physics {

namespace {

/// In metres. The points of a contact with a corner lie within the two skins and their overlap.
constexpr float cornerReach = 0.05F;
/// In radians. Directions that differ by less are the same.
constexpr float leastTilt = 1e-3F;

struct Corner {
    b2Vec2 point;
    /// The direction along the side that ends at this corner, if the normal is that side's.
    std::optional<b2Vec2> along;
};

/// The corner of the drawn Shape that all points of a contact lie at, if any. `normal` leads out of it.
std::optional<Corner> cornerAt(b2Fixture& fixture, std::span<const b2Vec2> points, b2Vec2 normal) {
    const b2Transform& frame = fixture.GetBody()->GetTransform();
    const b2DistanceProxy contour = contourOf(fixture);
    if (contour.m_count == 1) {
        return Corner{b2Mul(frame, contour.m_vertices[0]) + contour.m_radius * normal};
    }
    const std::span corners(contour.m_vertices, static_cast<std::size_t>(contour.m_count));
    const b2Vec2 first = b2MulT(frame, points.front());
    const auto nearest =
        std::ranges::min_element(corners, {}, [&](b2Vec2 each) { return b2DistanceSquared(each, first); });
    Corner corner{b2Mul(frame, *nearest)};
    if (std::ranges::any_of(points,
                            [&](b2Vec2 each) { return b2Distance(each, corner.point) > cornerReach; })) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(nearest - corners.begin());
    for (const std::size_t next : {index + 1, index + corners.size() - 1}) {
        const b2Vec2 side = b2Mul(frame.q, unitFrom(*nearest, corners[next % corners.size()]));
        if (std::abs(b2Dot(side, normal)) < leastTilt) {
            corner.along = side;
        }
    }
    return corner;
}

std::span<const b2Vec2> pointsOf(const b2Contact& contact, const b2WorldManifold& manifold) {
    return {manifold.points, static_cast<std::size_t>(contact.GetManifold()->pointCount)};
}

bool spansASide(std::span<const b2Vec2> points) {
    return b2DistanceSquared(points.front(), points.back()) > 4 * cornerReach * cornerReach;
}

bool touches(b2Fixture& fixture, b2Vec2 point) {
    b2CircleShape dot;
    dot.m_radius = weldDistance - restingOverlap;
    return b2TestOverlap(&dot, 0, fixture.GetShape(), 0, {point, b2Rot(0)},
                         fixture.GetBody()->GetTransform());
}

/// Whether a fixture that touches `point` reaches past it along `direction`.
bool standsOut(b2Fixture& fixture, b2Vec2 point, b2Vec2 direction) {
    const b2Vec2 reach = furthestPoint(fixture, direction) - point;
    return b2Dot(reach, direction) > leastTilt * std::max(reach.Length(), 0.2F);
}

bool liesBetween(b2Fixture& fixture, b2Vec2 from, b2Vec2 to) {
    b2RayCastOutput hit;
    return fixture.RayCast(&hit, {from, to, 1}, 0);
}

/// A disc reaches a corner a little before its drawn contour does, and would wedge in a gap that it fits.
bool discClearsCorner(b2Contact& contact, const b2WorldManifold& manifold, const b2Manifold& before) {
    constexpr float leastDepth = 0.001F; // In metres.
    const bool bearsWeight = before.pointCount > 0 && before.points[0].normalImpulse > 0;
    if (bearsWeight || manifold.separations[0] < -2 * restingOverlap - leastDepth) {
        return false;
    }
    const std::optional<Corner> corner =
        cornerAt(*contact.GetFixtureA(), pointsOf(contact, manifold), manifold.normal);
    return corner && !corner->along;
}

} // namespace

bool onlyBrushesCorner(b2Contact& contact, const b2WorldManifold& manifold, const b2Manifold& before,
                       float seconds) {
    // Of a disc and another kind of shape, Box2D makes the disc fixture B.
    b2Fixture& a = *contact.GetFixtureA();
    b2Fixture& b = *contact.GetFixtureB();
    if (a.GetType() == b2Shape::e_circle || spansASide(pointsOf(contact, manifold))) {
        return false;
    }
    // Box2D looks for no impact along a contact that is switched off, so a closing contact must stay on.
    const bool isSwept = !shapeOf(&a).owner->isDynamic() || !shapeOf(&b).owner->isDynamic();
    const auto travel = [&] {
        return seconds * (a.GetBody()->GetLinearVelocityFromWorldPoint(manifold.points[0]) -
                          b.GetBody()->GetLinearVelocityFromWorldPoint(manifold.points[0]));
    };
    if (b.GetType() == b2Shape::e_circle) {
        return discClearsCorner(contact, manifold, before) &&
               b2Dot(travel(), manifold.normal) < contourOf(b).m_radius / 4;
    }
    const b2Vec2 tangent = b2Cross(manifold.normal, 1);
    return std::ranges::any_of(std::array{tangent, -tangent}, [&](b2Vec2 side) {
        return b2Dot(furthestPoint(a, side) - furthestPoint(b, -side), side) < weldDistance &&
               !(isSwept && b2Dot(travel(), side) > cornerReach);
    });
}

bool meetsCoveredCorner(b2Contact& contact, const b2WorldManifold& manifold, const Blocks& blocks) {
    b2Fixture* still = contact.GetFixtureA();
    b2Fixture* moving = contact.GetFixtureB();
    b2Vec2 normal = manifold.normal;
    if (shapeOf(still).owner->isDynamic()) {
        std::swap(still, moving);
        normal = -normal;
    }
    const std::span points = pointsOf(contact, manifold);
    const std::optional<Corner> corner = spansASide(points) ? std::nullopt : cornerAt(*still, points, normal);
    if (!corner) {
        return false;
    }
    const b2Vec2 margin{weldDistance, weldDistance};
    const b2AABB around{corner->point - margin, corner->point + margin};
    return std::ranges::any_of(fixturesIn(*still->GetBody()->GetWorld(), around), [&](b2Fixture* other) {
        if (other == still || shapeOf(other).owner->isDynamic() ||
            !standsOut(*other, corner->point, normal) || !touches(*other, corner->point) ||
            !blocks(other, moving, corner->point)) {
            return false;
        }
        // The side of the next tile lies behind the floor, but a ramp that rises from the floor is in sight.
        return !corner->along || liesBetween(*other, centreOf(*moving),
                                             corner->point + 1.5F * weldDistance * (*corner->along + normal));
    });
}

} // namespace orb::physics

#include "engine/physics/skin.h"

#include "engine/physics/convex.h"

#include <algorithm>
#include <span>

namespace orb::physics {

namespace {

float narrowestWidth(const b2PolygonShape& polygon) {
    const std::span corners(polygon.m_vertices, static_cast<std::size_t>(polygon.m_count));
    float narrowest = b2_maxFloat;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const auto depthOf = [&](b2Vec2 corner) {
            return b2Dot(corners[side] - corner, polygon.m_normals[side]);
        };
        narrowest = std::min(narrowest, depthOf(std::ranges::max(corners, {}, depthOf)));
    }
    return narrowest;
}

} // namespace

b2PolygonShape shrunk(const b2PolygonShape& drawn, float depth) {
    const float inset = std::min(depth, narrowestWidth(drawn) / 4);
    Path corners;
    for (int i = 0; i < drawn.m_count; ++i) {
        b2Vec2 outward = drawn.m_normals[i] + drawn.m_normals[(i + drawn.m_count - 1) % drawn.m_count];
        const float sineOfHalfAngle = outward.Normalize() / 2;
        // A true inset would take a sharp tip far back, and the tip would sink into the floor.
        corners.push_back(drawn.m_vertices[i] - inset / std::max(sineOfHalfAngle, 2.0F / 3) * outward);
    }
    corners = clearCorners(std::move(corners));
    return corners.size() >= 3 ? polygonOf(corners) : drawn;
}

b2PolygonShape coreOf(const b2PolygonShape& drawn) {
    b2PolygonShape core = shrunk(drawn, polygonGap);
    core.m_radius = polygonGap + restingOverlap;
    return core;
}

} // namespace orb::physics

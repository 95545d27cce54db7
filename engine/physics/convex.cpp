#include "engine/physics/convex.h"

#include "engine/physics/units.h"

namespace orb::physics {

b2Vec2 unitFrom(b2Vec2 from, b2Vec2 to) {
    b2Vec2 along = to - from;
    along.Normalize();
    return along;
}

Path clearCorners(Path corners) {
    for (std::size_t i = 0, passed = 0; corners.size() >= 3 && passed < corners.size();) {
        i %= corners.size();
        const b2Vec2 before = corners[(i + corners.size() - 1) % corners.size()];
        const b2Vec2 after = corners[(i + 1) % corners.size()];
        if (b2Cross(corners[i] - before, unitFrom(before, after)) > weldDistance) {
            ++i;
            ++passed;
        } else {
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
            passed = 0;
        }
    }
    return corners;
}

// The polygon is filled in by hand, because `b2PolygonShape::Set` asserts on what rounding can leave of it.
b2PolygonShape polygonOf(const Path& corners) {
    b2PolygonShape polygon;
    polygon.m_count = static_cast<int>(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        polygon.m_vertices[i] = corners[i];
        polygon.m_normals[i] = b2Cross(unitFrom(corners[i], corners[(i + 1) % corners.size()]), 1);
        polygon.m_centroid += 1.0F / static_cast<float>(corners.size()) * (corners[i] - corners[0]);
    }
    polygon.m_centroid += corners[0];
    return polygon;
}

} // namespace orb::physics

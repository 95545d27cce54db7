#include "engine/physics/fixtures.h"

namespace orb::physics {

const b2Shape& drawnShapeOf(b2Fixture& fixture) {
    const LiveShape& piece = shapeOf(&fixture);
    return piece.drawn ? *piece.drawn : *fixture.GetShape();
}

b2DistanceProxy contourOf(b2Fixture& fixture) {
    b2DistanceProxy contour;
    contour.Set(&drawnShapeOf(fixture), 0);
    contour.m_radius = contour.m_count == 1 ? contour.m_radius : 0;
    return contour;
}

b2Vec2 furthestPoint(b2Fixture& fixture, b2Vec2 direction) {
    const b2Transform& frame = fixture.GetBody()->GetTransform();
    const b2DistanceProxy contour = contourOf(fixture);
    return b2Mul(frame, contour.GetSupportVertex(b2MulT(frame.q, direction))) + contour.m_radius * direction;
}

b2Vec2 centreOf(b2Fixture& fixture) {
    const b2DistanceProxy contour = contourOf(fixture);
    b2Vec2 sum{0, 0};
    for (int i = 0; i < contour.m_count; ++i) {
        sum += contour.m_vertices[i];
    }
    return fixture.GetBody()->GetWorldPoint(1 / static_cast<float>(contour.m_count) * sum);
}

b2AABB boxOf(const b2Body& body) {
    b2AABB all{body.GetPosition(), body.GetPosition()};
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        b2AABB own;
        fixture->GetShape()->ComputeAABB(&own, body.GetTransform(), 0);
        all.Combine(own);
    }
    return all;
}

std::vector<b2Fixture*> fixturesIn(const b2World& world, const b2AABB& area) {
    struct Gatherer : b2QueryCallback {
        bool ReportFixture(b2Fixture* fixture) override {
            found.push_back(fixture);
            return true;
        }

        std::vector<b2Fixture*> found;
    } gatherer;

    world.QueryAABB(&gatherer, area);
    return std::move(gatherer.found);
}

void wakeAllNear(const b2Fixture& fixture) {
    for (b2Fixture* near : fixturesIn(*fixture.GetBody()->GetWorld(), fixture.GetAABB(0))) {
        near->GetBody()->SetAwake(true);
    }
}

bool touchesAnything(const b2Body& body) {
    for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        if (edge->contact->IsEnabled() && edge->contact->GetManifold()->pointCount > 0) {
            return true;
        }
    }
    return false;
}

} // namespace orb::physics

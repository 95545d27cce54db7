#include "engine/physics/touches.h"

namespace orb::physics {

Touch touchOf(b2Contact& contact, const Units& units) {
    const int count = contact.GetManifold()->pointCount;
    if (count == 0) {
        return overlapOf(contact.GetFixtureA(), contact.GetFixtureB(), units);
    }
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const b2Vec2 point = 0.5F * (manifold.points[0] + manifold.points[count - 1]);
    return {shapeOf(contact.GetFixtureA()).id,
            shapeOf(contact.GetFixtureB()).id,
            units.origin + units.pixels(point),
            {manifold.normal.x, manifold.normal.y}};
}

Touch overlapOf(b2Fixture* a, b2Fixture* b, const Units& units) {
    const b2AABB& one = a->GetAABB(0);
    const b2AABB& other = b->GetAABB(0);
    const b2AABB common{b2Max(one.lowerBound, other.lowerBound), b2Min(one.upperBound, other.upperBound)};
    return {shapeOf(a).id, shapeOf(b).id, units.origin + units.pixels(common.GetCenter()),
            normalized(units.pixels(other.GetCenter() - one.GetCenter()))};
}

void addTouch(TouchMap& touches, const Touch& touch) {
    const Touch ordered = touch.shape < touch.other ? touch : touch.reversed();
    if (const auto [known, isNew] = touches.try_emplace({ordered.shape, ordered.other}, ordered); !isNew) {
        known->second.impulse += touch.impulse;
    }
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

} // namespace orb::physics

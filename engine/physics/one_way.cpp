#include "engine/physics/one_way.h"

#include "engine/physics/fixtures.h"

namespace orb::physics {

namespace {

b2Vec2 upOf(const b2Fixture& ledge) {
    return ledge.GetBody()->GetWorldVector({0, -1});
}

bool reachesBelow(const LiveBody& body, b2Vec2 surface, b2Vec2 outward) {
    return std::ranges::any_of(body.pieces, [&](const auto& entry) {
        b2Fixture& fixture = *entry.second.fixture;
        return !fixture.IsSensor() &&
               b2Dot(surface - furthestPoint(fixture, -outward), outward) > deepestLanding;
    });
}

} // namespace

bool OneWayShapes::letsThrough(b2Contact& contact, const b2WorldManifold& manifold) {
    for (const auto& [ledge, other, outward] :
         {std::tuple(contact.GetFixtureA(), contact.GetFixtureB(), manifold.normal),
          std::tuple(contact.GetFixtureB(), contact.GetFixtureA(), -manifold.normal)}) {
        const LiveBody& body = *shapeOf(other).owner;
        if (shapeOf(ledge).isOneWay &&
            (passing_.contains(&contact) || body.dropsThrough || b2Dot(outward, upOf(*ledge)) < 0.5F ||
             manifold.separations[0] < -deepestLanding ||
             (isPassing(*ledge, body) && reachesBelow(body, manifold.points[0], outward)))) {
            passing_.insert(&contact);
            notePassage(*ledge, body);
        }
    }
    return passing_.contains(&contact);
}

bool OneWayShapes::holds(b2Fixture* ledge, b2Fixture* moving, b2Vec2 point) const {
    const LiveBody& body = *shapeOf(moving).owner;
    return !body.dropsThrough && b2Dot(centreOf(*moving) - point, upOf(*ledge)) > 0 &&
           !(isPassing(*ledge, body) && reachesBelow(body, point, upOf(*ledge)));
}

void OneWayShapes::afterSubstep() {
    for (auto each = ledgesPassed_.begin(); each != ledgesPassed_.end();) {
        auto& [body, ledges] = *each;
        const b2AABB box = boxOf(*body->body);
        // With the ledge between two of its parts, a Body has no contact as it drifts from tile to tile.
        for (b2Fixture* near : fixturesIn(*body->body->GetWorld(), box)) {
            if (shapeOf(near).isOneWay && shapeOf(near).owner != body && isPassing(*near, *body) &&
                reachesBelow(*body, furthestPoint(*near, upOf(*near)), upOf(*near))) {
                notePassage(*near, *body);
            }
        }
        std::erase_if(ledges, [&](const Ledge& ledge) { return !b2TestOverlap(box, ledge.box); });
        each = ledges.empty() ? ledgesPassed_.erase(each) : std::next(each);
    }
}

void OneWayShapes::shiftOrigin(b2Vec2 shift) {
    for (auto& [body, ledges] : ledgesPassed_) {
        for (Ledge& ledge : ledges) {
            ledge.box = {ledge.box.lowerBound - shift, ledge.box.upperBound - shift};
        }
    }
}

void OneWayShapes::notePassage(const b2Fixture& ledge, const LiveBody& body) {
    if (!body.isDynamic()) {
        return;
    }
    const Ledge passed{shapeOf(&ledge).id, ledge.GetAABB(0)};
    std::vector<Ledge>& ledges = ledgesPassed_[&body];
    const auto known = std::ranges::find(ledges, passed.shape, &Ledge::shape);
    (known == ledges.end() ? ledges.emplace_back() : *known) = passed;
}

bool OneWayShapes::isPassing(b2Fixture& ledge, const LiveBody& body) const {
    const auto found = ledgesPassed_.find(&body);
    return found != ledgesPassed_.end() && std::ranges::any_of(found->second, [&](const Ledge& passed) {
               return passed.shape == shapeOf(&ledge).id || b2TestOverlap(passed.box, ledge.GetAABB(0));
           });
}

} // namespace orb::physics

#include "engine/physics/tangles.h"

namespace orb::physics {

namespace {

/// A plain Body's contacts do not count, so that a drum or a lift can hold any number of balls.
bool hasManyPieces(const LiveBody& live) {
    constexpr std::size_t mostInPlainBody = 8;
    return live.role == BodyRole::Ground || live.pieces.size() > mostInPlainBody;
}

bool isBetweenManyPieces(const b2Fixture* a, const b2Fixture* b) {
    return hasManyPieces(*shapeOf(a).owner) && hasManyPieces(*shapeOf(b).owner);
}

} // namespace

Tangles::Tangles(b2World& box2d, b2ContactFilter& rules) : rules_(rules) {
    box2d.SetContactFilter(this);
}

bool Tangles::isTangled(const LiveBody& live) const {
    const auto found = contacts_.find(&live);
    return found != contacts_.end() && found->second > mostContacts;
}

bool Tangles::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    return rules_.ShouldCollide(a, b) &&
           (!isBetweenManyPieces(a, b) || (admit(*shapeOf(a).owner) && admit(*shapeOf(b).owner)));
}

bool Tangles::admit(const LiveBody& live) {
    if (!live.isDynamic()) {
        return true;
    }
    const auto [entry, isFirst] = contacts_.try_emplace(&live, 0);
    for (const b2ContactEdge* edge = isFirst ? live.body->GetContactList() : nullptr; edge != nullptr;
         edge = edge->next) {
        entry->second +=
            isBetweenManyPieces(edge->contact->GetFixtureA(), edge->contact->GetFixtureB()) ? 1 : 0;
    }
    return ++entry->second <= mostContacts;
}

} // namespace orb::physics

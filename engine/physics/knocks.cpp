#include "engine/physics/knocks.h"

#include "engine/physics/touches.h"

#include <algorithm>

namespace orb::physics {

void Knocks::weigh(b2Contact& contact, double impulse, const Units& units) {
    if (expected_.empty() || expected_.erase(&contact) == 0) {
        return;
    }
    const Vec2 point = touchOf(contact, units).point;
    for (const b2Fixture* fixture : {contact.GetFixtureA(), contact.GetFixtureB()}) {
        if (const LiveShape& piece = shapeOf(fixture); piece.owner->isDynamic() && !piece.owner->isSlick) {
            add({piece.id, point, impulse});
        }
    }
}

void Knocks::add(const Knock& knock) {
    constexpr std::size_t mostKept = 4;
    auto rival = std::ranges::find(hardest_, knock.shape, &Knock::shape);
    if (rival == hardest_.end() && hardest_.size() < mostKept) {
        hardest_.push_back(knock);
        return;
    }
    rival = rival != hardest_.end() ? rival : std::ranges::min_element(hardest_, {}, &Knock::impulse);
    *rival = knock.impulse > rival->impulse ? knock : *rival;
}

} // namespace orb::physics

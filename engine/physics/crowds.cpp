#include "engine/physics/crowds.h"

#include "engine/model/placement/placement.h"
#include "engine/physics/fixtures.h"

namespace orb::physics {

namespace {

/// Frees a crowded Body, unless it would then be in contact with many others at once.
bool tryToFree(LiveBody& live, b2ContactFilter& filter) {
    constexpr std::ptrdiff_t mostNeighbours = 6;
    b2Fixture* own = live.body->GetFixtureList();
    const double reach = std::exchange(live.crowdReach, 0);
    if (own == nullptr) {
        return true;
    }
    const b2AABB box = boxOf(*live.body);
    const auto wouldMeet = [&](b2Fixture* other) {
        return other->GetBody() != live.body && shapeOf(other).owner->isDynamic() &&
               b2TestOverlap(box, other->GetAABB(0)) && filter.ShouldCollide(own, other);
    };
    if (std::ranges::count_if(fixturesIn(*live.body->GetWorld(), box), wouldMeet) > mostNeighbours) {
        live.crowdReach = reach;
        return false;
    }
    for (const auto& [id, piece] : live.pieces) {
        piece.fixture->Refilter();
    }
    return true;
}

} // namespace

void Crowds::admit(const World& world, LiveBody& live) {
    constexpr double spotsAcrossABody = 4;
    const auto& body = live.authored->as<Body>();
    const auto parts = world.children(live.authored->id);
    const auto shape = std::ranges::find_if(parts, &Element::is<Shape>);
    if (!body.isDynamic() || !body.enabled || live.isHeld || shape == parts.end()) {
        return;
    }
    const Rect box = treeBounds(world, **shape);
    const double size = std::max({box.width(), box.height(), 1.0});
    const int scale = std::ilogb(size / spotsAcrossABody);
    const Vec2 spot = box.centre() / std::ldexp(1, scale);
    const std::size_t count = ++arrivals_[{scale, {std::round(spot.x), std::round(spot.y)}}];
    live.birthplace = box.centre();
    if (count > mostAtOnce) {
        live.isWaiting = true;
        waiting_.push_back(live.authored->id);
    } else if (count > mostSolid) {
        live.crowdReach = size;
        crowded_.push_back(live.authored->id);
    }
}

std::vector<Id> Crowds::afterStep(const std::function<LiveBody*(Id)>& find, b2ContactFilter& filter) {
    arrivals_.clear();
    for (std::size_t tries = std::min(crowded_.size(), mostSolid); tries > 0; --tries, crowded_.pop_front()) {
        if (LiveBody* live = find(crowded_.front());
            live != nullptr && live->crowdReach > 0 && !tryToFree(*live, filter)) {
            crowded_.push_back(crowded_.front());
        }
    }
    std::vector<Id> due;
    for (; !waiting_.empty() && crowded_.size() + due.size() < mostAtOnce && due.size() < mostSolid;
         waiting_.pop_front()) {
        if (const LiveBody* live = find(waiting_.front()); live != nullptr && live->isWaiting) {
            due.push_back(waiting_.front());
        }
    }
    return due;
}

} // namespace orb::physics

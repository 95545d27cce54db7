#include "engine/physics/touches.h"

namespace orb::physics {

std::optional<TouchedCell> cellOf(const b2Fixture& fixture, b2Vec2 point) {
    const LiveTiles* tiles = shapeOf(&fixture).tiles.get();
    if (tiles == nullptr) {
        return std::nullopt;
    }
    const auto within = [](double place, int first, int last) {
        return static_cast<int>(bounded(std::floor(place), first, last));
    };
    const Vec2 place = tiles->toCells(toVec(fixture.GetBody()->GetLocalPoint(point)));
    const auto [first, last] = tiles->cells;
    return TouchedCell{{within(place.x, first.x, last.x), within(place.y, first.y, last.y)}, tiles->tile};
}

Touch touchOf(b2Contact& contact, const Units& units) {
    const int count = contact.GetManifold()->pointCount;
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const b2Vec2 point = 0.5F * (manifold.points[0] + manifold.points[count - 1]);
    return {shapeOf(contact.GetFixtureA()).id,
            shapeOf(contact.GetFixtureB()).id,
            units.origin + units.pixels(point),
            {manifold.normal.x, manifold.normal.y},
            0,
            cellOf(*contact.GetFixtureA(), point),
            cellOf(*contact.GetFixtureB(), point)};
}

Touch overlapOf(b2Fixture* a, b2Fixture* b, const Units& units) {
    const b2AABB& one = a->GetAABB(0);
    const b2AABB& other = b->GetAABB(0);
    const b2AABB common{b2Max(one.lowerBound, other.lowerBound), b2Min(one.upperBound, other.upperBound)};
    return {shapeOf(a).id,
            shapeOf(b).id,
            units.origin + units.pixels(common.GetCenter()),
            normalized(units.pixels(other.GetCenter() - one.GetCenter())),
            0,
            cellOf(*a, common.GetCenter()),
            cellOf(*b, common.GetCenter())};
}

void TouchLog::add(const Touch& touch, bool lasts) {
    const Touch ordered = touch.shape < touch.other ? touch : touch.reversed();
    const Key key{ordered.shape, ordered.other, TouchedCell::keyOf(ordered.shapeCell),
                  TouchedCell::keyOf(ordered.otherCell)};
    if (const auto [known, isNew] = now_.try_emplace(key, Entry{ordered, lasts}); !isNew) {
        known->second.touch.impulse += touch.impulse;
        known->second.lasts = known->second.lasts || lasts;
    }
}

void TouchLog::endStep(StepEvents& events, bool tellsImpulses) {
    const auto lastsIn = [](const Entries& entries, const Key& shapes) {
        const auto found = entries.find(shapes);
        return found != entries.end() && found->second.lasts;
    };
    for (const auto& [shapes, entry] : now_) {
        if (!lastsIn(before_, shapes)) {
            events.began.push_back(entry.touch);
            events.began.back().impulse = tellsImpulses ? entry.touch.impulse : 0;
        }
    }
    for (const auto& [shapes, entry] : before_) {
        if (entry.lasts && lastsIn(now_, shapes)) {
            continue;
        }
        events.ended.push_back(entry.touch);
        events.ended.back().impulse = 0;
        if (entry.lasts) {
            now_.erase(shapes);
        }
    }
    before_ = std::exchange(now_, {});
}

} // namespace orb::physics

#include "engine/model/placement/camera.h"
#include "engine/physics/fixtures.h"
#include "engine/physics/simulation_state.h"

// Answers what scripts ask of the world's geometry.
namespace orb {

using namespace physics;

namespace {

/// Casts a ray at the drawn shapes, where Box2D's own would use their cores.
struct NearestHit {
    // NOLINTNEXTLINE(readability-identifier-naming): Box2D calls it.
    float RayCastCallback(const b2RayCastInput& ray, int32 proxy) {
        b2Fixture* met = static_cast<b2FixtureProxy*>(tree.GetUserData(proxy))->fixture;
        b2RayCastOutput hit{};
        if (met->IsSensor() || shapeOf(met).isFilling || (isSeen && !isSeen(*met)) ||
            !drawnShapeOf(*met).RayCast(&hit, ray, met->GetBody()->GetTransform(), 0)) {
            return ray.maxFraction;
        }
        fixture = met;
        point = (1 - hit.fraction) * ray.p1 + hit.fraction * ray.p2;
        normal = hit.normal;
        return hit.fraction;
    }

    const b2BroadPhase& tree;
    std::function<bool(b2Fixture&)> isSeen; ///< If null, every fixture is.
    b2Fixture* fixture = nullptr;
    b2Vec2 point{0, 0};
    b2Vec2 normal{0, 0};
};

} // namespace

std::optional<TouchedTile> tileOf(const World& world, const Touch& touch) {
    const Element* map = world.find(touch.otherCell ? touch.other : touch.shape);
    std::optional<TouchedCell> place = touch.otherCell ? touch.otherCell : touch.shapeCell;
    if (!place || map == nullptr) {
        return std::nullopt;
    }
    place->tile = place->tile != 0 ? place->tile : map->as<TileMap>().cells.at(place->cell).number();
    return TouchedTile{map, *place};
}

std::vector<Touch> Simulation::contactsOf(Id body) {
    State& state = *state_;
    std::vector<Touch> touches;
    // Do not call `rebuild` first: a recreated body has no contacts until the next step.
    const LiveBody* live = state.find(body);

    for (b2ContactEdge* edge = live != nullptr ? live->body->GetContactList() : nullptr; edge != nullptr;
         edge = edge->next) {
        b2Contact& contact = *edge->contact;
        if (contact.IsTouching() && contact.IsEnabled() && contact.GetManifold()->pointCount > 0) {
            const Touch given = touchOf(contact, state.units);
            const Touch touch = contact.GetFixtureA()->GetBody() == live->body ? given : given.reversed();
            // Ground may be both the floor and a wall.
            const auto isSame = [&](const Touch& earlier) {
                return earlier.other == touch.other &&
                       TouchedCell::keyOf(earlier.otherCell) == TouchedCell::keyOf(touch.otherCell) &&
                       dot(earlier.normal, touch.normal) > 0.9;
            };
            if (state.world.contains(touch.other) && std::ranges::none_of(touches, isSame)) {
                touches.push_back(touch);
            }
        }
    }
    std::ranges::stable_sort(touches, {}, &Touch::other);
    return touches;
}

b2World& Simulation::box2d() {
    state_->rebuild();
    const Rect view = viewportOf(state_->world, state_->space, cameraOf(state_->world));
    state_->groundTiles.coverPath(view.centre(), view.centre(), std::max(view.width(), view.height()) / 2);
    return state_->box2d;
}

b2Body* Simulation::box2dBodyOf(Id body) {
    state_->rebuild();
    const LiveBody* live = state_->find(body);
    return live != nullptr ? live->body : nullptr;
}

Vec2 Simulation::origin() const {
    return state_->units.origin;
}

std::set<Id> Simulation::shapesIn(const Rect& box) {
    State& state = *state_;
    state.rebuild();
    const b2AABB area{state.units.point(box.topLeft()), state.units.point(box.at({1, 1}))};
    b2PolygonShape shape;
    shape.SetAsBox(std::max(area.GetExtents().x, 1e-4F), std::max(area.GetExtents().y, 1e-4F));
    shape.m_radius = 0;
    std::set<Id> found;
    for (b2Fixture* fixture : fixturesIn(state.box2d, area)) {
        if (b2TestOverlap(&shape, 0, fixture->GetShape(), 0, {area.GetCenter(), b2Rot(0)},
                          fixture->GetBody()->GetTransform())) {
            found.insert(shapeOf(fixture).id);
        }
    }
    for (const Id map : state.groundTiles.maps()) {
        if (tilesMeet(state.world, state.world.at(map), box.corners())) {
            found.insert(map);
        }
    }
    return found;
}

std::optional<Touch> Simulation::raycast(Vec2 from, Vec2 to, Id seeker) {
    State& state = *state_;
    state.rebuild();
    state.groundTiles.coverPath(from, to, 1);
    const b2Vec2 start = state.units.point(from);
    const b2Vec2 end = state.units.point(to);
    NearestHit hit{state.box2d.GetContactManager().m_broadPhase};
    if (const LiveBody* live = state.find(seeker)) {
        hit.isSeen = [&, live](b2Fixture& met) {
            const auto collides = [&](const auto& piece) {
                return !piece.second.fixture->IsSensor() &&
                       state.rules.ShouldCollide(piece.second.fixture, &met);
            };
            const bool letsThrough =
                shapeOf(&met).isOneWay &&
                (live->dropsThrough || met.GetBody()->GetLocalVector(end - start).y <= 0);
            return shapeOf(&met).owner != live && !letsThrough && std::ranges::any_of(live->pieces, collides);
        };
    }
    if (b2DistanceSquared(start, end) > 1e-10F) {
        hit.tree.RayCast(&hit, {start, end, 1});
    }
    if (hit.fixture == nullptr) {
        return std::nullopt;
    }
    return Touch{.other = shapeOf(hit.fixture).id,
                 .point = state.units.origin + state.units.pixels(hit.point),
                 .normal = {hit.normal.x, hit.normal.y},
                 .otherCell = cellOf(*hit.fixture, hit.point)};
}

} // namespace orb

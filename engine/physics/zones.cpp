#include "engine/physics/zones.h"

#include "engine/geometry/polygon.h"
#include "engine/model/mechanics/mass.h"
#include "engine/physics/fixtures.h"

namespace orb::physics {

namespace {

/// The fixture's corners, clockwise, in metres from `origin`. A disc becomes a polygon of the same area.
Points cornersOf(b2Fixture& fixture, b2Vec2 origin) {
    constexpr int sides = 24;
    b2Transform frame = fixture.GetBody()->GetTransform();
    frame.p -= origin;
    Points corners;
    if (fixture.GetType() == b2Shape::e_circle) {
        const auto& disc = static_cast<const b2CircleShape&>(drawnShapeOf(fixture));
        const double wedge = 2 * std::numbers::pi / sides;
        corners = regularPolygon(toVec(b2Mul(frame, disc.m_p)),
                                 {disc.m_radius * std::sqrt(wedge / std::sin(wedge)), 0}, sides);
    } else if (fixture.GetType() == b2Shape::e_polygon) {
        const auto& polygon = static_cast<const b2PolygonShape&>(drawnShapeOf(fixture));
        for (int i = 0; i < polygon.m_count; ++i) {
            corners.push_back(toVec(b2Mul(frame, polygon.m_vertices[i])));
        }
    }
    return corners;
}

const Shape& settingsOf(const LiveShape& zone) {
    return zone.zone->as<Shape>();
}

/// Returns the smallest zone that has a gravity and contains `point`, or null.
const LiveShape* gravityZoneAt(b2Vec2 point, const std::vector<const LiveShape*>& near) {
    const auto rank = [](const LiveShape* zone) { return std::pair(extentOf(*zone->zone).area, zone->id); };
    const LiveShape* found = nullptr;
    for (const LiveShape* zone : near) {
        if (settingsOf(*zone).zoneGravity && zone->fixture->TestPoint(point) &&
            (found == nullptr || rank(zone) < rank(found))) {
            found = zone;
        }
    }
    return found;
}

/// The sum of the pulls at `point`, in px/s². The pieces of one zone are next to each other in `near`.
Vec2 pullAt(b2Vec2 point, const std::vector<const LiveShape*>& near, const Units& units) {
    Vec2 pull;
    Id last = Id::None;
    for (const LiveShape* zone : near) {
        const Shape& settings = settingsOf(*zone);
        if (settings.zonePull == 0 || zone->id == last || !zone->fixture->TestPoint(point)) {
            continue;
        }
        last = zone->id;
        const Vec2 local = extentOf(*zone->zone).centre;
        const b2Vec2 centre = zone->owner->role == BodyRole::Ground
                                  ? units.point(local)
                                  : zone->owner->body->GetWorldPoint(units.offset(local));
        const Vec2 toward = units.pixels(centre - point);
        const double away = std::max(length(toward), 1.0); // A Body at the very centre can come to rest.
        const double share = std::min(1.0, settings.zoneFalloff.value_or(infinity) / away);
        pull += toward * (bounded(settings.zonePull, most::acceleration) * share * share / away);
    }
    return pull;
}

} // namespace

void Zones::gather(const LiveBody& ground, std::list<LiveBody>& bodies) {
    pieces_.clear();
    const auto take = [&](const LiveBody& owner) {
        for (const Id shape : owner.zones) {
            const auto [first, last] = owner.pieces.equal_range(shape);
            std::transform(first, last, std::back_inserter(pieces_),
                           [](const auto& entry) { return &entry.second; });
        }
    };
    take(ground);
    for (LiveBody& body : bodies) {
        take(body);
        body.acceleration = body.gravity + body.push;
    }
}

void Zones::apply(std::list<LiveBody>& bodies) {
    if (pieces_.empty()) {
        return;
    }
    b2DynamicTree tree;
    bool anyMoves = false;
    for (const LiveShape*& piece : pieces_) {
        if (const b2Body& holder = *piece->fixture->GetBody(); holder.IsEnabled()) {
            tree.CreateProxy(piece->fixture->GetAABB(0), static_cast<void*>(&piece));
            anyMoves = anyMoves || holder.IsAwake();
        }
    }
    for (LiveBody& body : bodies) {
        if (!body.isDynamic() || !body.body->IsEnabled() || !(body.body->IsAwake() || anyMoves)) {
            continue;
        }
        const std::vector<const LiveShape*> near = zonesNear(tree, body);
        if (std::ranges::any_of(near,
                                [](const LiveShape* zone) { return zone->fixture->GetBody()->IsAwake(); })) {
            body.body->SetAwake(true);
        }
        const LiveShape* pulling =
            body.role == BodyRole::Free ? gravityZoneAt(body.body->GetPosition(), near) : nullptr;
        body.acceleration =
            body.push + (pulling != nullptr
                             ? units_.acceleration(*settingsOf(*pulling).zoneGravity * body.gravityScale)
                             : body.gravity);
        if (body.role == BodyRole::Free && !near.empty()) {
            body.acceleration += units_.acceleration(pullAt(body.body->GetPosition(), near, units_));
        }
        if (!near.empty() && body.body->IsAwake()) {
            body.isDisturbed = true;
            applyFluids(body, near);
        }
    }
}

std::vector<const LiveShape*> Zones::zonesNear(const b2DynamicTree& tree, const LiveBody& body) const {
    struct Gatherer {
        bool QueryCallback(int32 proxy) { // NOLINT(readability-identifier-naming): Box2D calls it.
            const LiveShape* zone = *static_cast<const LiveShape**>(tree.GetUserData(proxy));
            if (zone->owner != &body) {
                found.push_back(zone);
            }
            return true;
        }

        const b2DynamicTree& tree;
        const LiveBody& body;
        std::vector<const LiveShape*> found;
    } gatherer{tree, body};

    b2AABB box{body.body->GetPosition(), body.body->GetPosition()};
    for (const auto& [id, piece] : body.pieces) {
        box.Combine(piece.fixture->GetAABB(0));
    }
    tree.Query(&gatherer, box);
    // A zone acts only on Bodies that its collision filter accepts.
    std::erase_if(gatherer.found, [&](const LiveShape* zone) {
        return !body.pieces.empty() && std::ranges::none_of(body.pieces, [&](const auto& entry) {
            return rules_.ShouldCollide(entry.second.fixture, zone->fixture);
        });
    });
    std::ranges::stable_sort(gatherer.found, {}, &LiveShape::id);
    return std::move(gatherer.found);
}

std::vector<Zones::Immersion>
Zones::immersionsOf(const LiveBody& body, const std::vector<const LiveShape*>& near, double& wholeArea) {
    const b2Vec2 centre = body.body->GetPosition();
    std::vector<Points> parts;
    for (const auto& [id, piece] : body.pieces) {
        if (!piece.fixture->IsSensor()) {
            wholeArea += signedArea(parts.emplace_back(cornersOf(*piece.fixture, centre)));
        }
    }
    std::vector<Immersion> immersions;
    for (const LiveShape* zone : near) {
        const Points window = cornersOf(*zone->fixture, centre);
        if (immersions.empty() || immersions.back().zone->id != zone->id) {
            immersions.push_back({zone});
        }
        Immersion& immersion = immersions.back();
        for (const Points& part : parts) {
            if (const Points under = clipped(part, window); under.size() >= 3) {
                immersion.area += signedArea(under);
                immersion.moment += centroid(under) * signedArea(under);
            }
        }
        if (parts.empty() && zone->fixture->TestPoint(centre)) {
            immersion.area = 1e-12; // A Body with no Shape is a point.
        }
    }
    wholeArea = std::max(wholeArea, 1e-12);
    return immersions;
}

void Zones::applyFluids(LiveBody& body, const std::vector<const LiveShape*>& near) {
    b2Body& moving = *body.body;
    const Vec2 gravity = toVec(body.acceleration - body.push);
    double wholeArea = 0;
    double drag = 0;
    Vec2 flow;
    Vec2 lift;
    double twist = 0;
    for (const Immersion& immersion : immersionsOf(body, near, wholeArea)) {
        const Shape& zone = settingsOf(*immersion.zone);
        const double density = bounded(zone.zoneDensity, most::mass);
        const double share = bounded(zone.zoneDrag, most::speed) * immersion.area / wholeArea;
        lift += gravity * (-density * immersion.area);
        twist += cross(immersion.moment, gravity * -density);
        drag += share;
        flow +=
            toVec(immersion.zone->fixture->GetBody()->GetWorldVector(units_.velocity(zone.zoneFlow))) * share;
    }
    // The exact solution over the substep, so that no drag overshoots and the final speed is right.
    const double damped = drag > 0 ? -std::expm1(-drag * substep_.seconds) / (drag * substep_.seconds) : 1;
    const Vec2 own = toVec(body.acceleration);
    const Vec2 wanted =
        (own + lift / moving.GetMass() + flow - toVec(moving.GetLinearVelocity()) * drag) * damped;
    if (body.role == BodyRole::Free) {
        moving.ApplyForceToCenter(moving.GetMass() * bounded(wanted - own, most::acceleration), false);
    }
    if (moving.GetInertia() > 0) {
        const double turning = (twist / moving.GetInertia() - moving.GetAngularVelocity() * drag) * damped;
        moving.ApplyTorque(moving.GetInertia() * bounded(turning, most::acceleration), false);
    }
}

} // namespace orb::physics

#include "zones.h"

#include "layer.h"

namespace orbsmith::flat {

namespace {

using Polygon = std::vector<b2Vec2>;

Polygon cornersOf(const Part& part, b2Vec2 origin) {
    Polygon corners(part.outline.size());
    std::ranges::transform(part.outline, corners.begin(),
                           [&](b2Vec2 point) { return part.actor.body->GetWorldPoint(point) - origin; });
    return corners;
}

/// The area, and the area times its centre.
std::pair<float, b2Vec2> measure(const Polygon& polygon) {
    std::pair<float, b2Vec2> sums{0, b2Vec2_zero};
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const b2Vec2 to = polygon[(i + 1) % polygon.size()];
        sums.first += b2Cross(polygon[i], to) / 2;
        sums.second += b2Cross(polygon[i], to) / 6 * (polygon[i] + to);
    }
    return sums;
}

/// The part of one convex polygon that is inside another.
Polygon clipped(Polygon polygon, const Polygon& window) {
    for (std::size_t side = 0; side < window.size(); ++side) {
        const auto depthOf = [&](b2Vec2 point) {
            return b2Cross(window[(side + 1) % window.size()] - window[side], point - window[side]);
        };
        Polygon kept;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const b2Vec2 from = polygon[i];
            const b2Vec2 to = polygon[(i + 1) % polygon.size()];
            if (depthOf(from) >= 0) {
                kept.push_back(from);
            }
            if (depthOf(from) * depthOf(to) < 0) {
                kept.push_back(from + depthOf(from) / (depthOf(from) - depthOf(to)) * (to - from));
            }
        }
        polygon = std::move(kept);
    }
    return polygon;
}

void applyFluids(const Actor& actor, const std::vector<const Part*>& zones, b2Vec2 gravity) {
    b2Body& body = *actor.body;
    std::vector<Polygon> solids;
    float wholeArea = 1e-12F;
    for (const Part& part : actor.parts) {
        wholeArea += part.fixture->IsSensor()
                         ? 0
                         : measure(solids.emplace_back(cornersOf(part, body.GetPosition()))).first;
    }
    float drag = 0;
    float twist = 0;
    b2Vec2 push{0, 0};
    for (const Part* zone : zones) {
        const Polygon window = cornersOf(*zone, body.GetPosition());
        const float density = numberOf(zone->shape, "ZoneDensity");
        const b2Vec2 flow = zone->actor.body->GetWorldVector(actor.layer.metres(zone->shape.at("ZoneFlow")));
        for (const Polygon& solid : solids) {
            const auto [area, moment] = measure(clipped(solid, window));
            const float share = numberOf(zone->shape, "ZoneDrag") * area / wholeArea;
            drag += share;
            twist -= density * b2Cross(moment, gravity);
            push += share * flow - density * area / body.GetMass() * gravity;
        }
    }
    // This is the exact solution over the substep, so that no drag overshoots.
    const float damped =
        drag > 0 ? -std::expm1(-drag * actor.layer.seconds) / (drag * actor.layer.seconds) : 1;
    const b2Vec2 wanted = damped * (actor.acceleration + push - drag * body.GetLinearVelocity());
    body.ApplyForceToCenter((actor.isPinwheel ? 0 : body.GetMass()) * (wanted - actor.acceleration), false);
    body.ApplyTorque((twist - body.GetInertia() * body.GetAngularVelocity() * drag) * damped, false);
}

} // namespace

void applyZones(Actor& actor, const Layer& layer) {
    const b2Body& body = *actor.body;
    std::vector<const Part*> zones;
    std::ranges::copy_if(layer.zones, std::back_inserter(zones), [&](const Part* zone) {
        return &zone->actor != &actor && zone->actor.body->IsEnabled() &&
               (actor.parts.empty() ||
                std::ranges::any_of(actor.parts, [&](const Part& part) { return part.meets(*zone); }));
    });
    b2Vec2 fall = layer.world.GetGravity();
    b2Vec2 pull{0, 0};
    float leastArea = b2_maxFloat;
    const Node* last = nullptr;
    for (const Part* zone : zones) {
        const Node& shape = zone->shape;
        if (actor.isPinwheel || !zone->fixture->TestPoint(body.GetPosition()) ||
            std::exchange(last, &shape) == &shape) {
            continue;
        }
        if (shape.contains("ZoneGravity") && numberOf(shape, "ZoneArea") < leastArea) {
            leastArea = numberOf(shape, "ZoneArea");
            fall = layer.metres(shape["ZoneGravity"]);
        }
        const b2Vec2 toward =
            zone->actor.body->GetWorldPoint(layer.metres(shape.at("ZoneCentre"))) - body.GetPosition();
        const float away = std::max(toward.Length() * layer.pixelsPerMetre, 1.0F);
        const float share = std::min(1.0F, numberOf(shape, "ZoneFalloff") / away);
        pull += numberOf(shape, "ZonePull") * share * share / away * toward;
    }
    const b2Vec2 gravity = body.GetGravityScale() * fall + pull;
    actor.acceleration = gravity + (actor.thing.data.at("UnderForce") == true ? 1 / body.GetMass() : 0) *
                                       layer.metres(layer.space.at("Force"));
    if (!zones.empty() && body.IsAwake()) {
        applyFluids(actor, zones, gravity);
    }
}

} // namespace orbsmith::flat

// Pushes Bodies away from a point.

#include "engine/physics/fixtures.h"
#include "engine/physics/simulation_state.h"

namespace orb {

using namespace physics;

namespace {

/// The point of a fixture that is nearest to `point`, and how far away that is.
std::pair<float, b2Vec2> nearestOn(const b2Fixture& fixture, b2Vec2 point) {
    b2CircleShape dot;
    dot.m_radius = 0;
    b2DistanceInput input{
        .transformA = fixture.GetBody()->GetTransform(), .transformB = {point, b2Rot(0)}, .useRadii = true};
    input.proxyA.Set(fixture.GetShape(), 0);
    input.proxyB.Set(&dot, 0);
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return {output.distance, output.pointA};
}

} // namespace

void Simulation::explode(Vec2 centre, double radius, double impulse) {
    State& state = *state_;
    state.rebuild();
    const b2Vec2 point = state.units.point(centre);
    const float reach = state.units.length(radius);
    std::map<Id, std::pair<float, b2Vec2>> nearest;
    for (const b2Fixture* fixture :
         fixturesIn(state.box2d, {point - b2Vec2(reach, reach), point + b2Vec2(reach, reach)})) {
        if (const LiveBody& owner = *shapeOf(fixture).owner; owner.isDynamic() && !fixture->IsSensor()) {
            const std::pair found = nearestOn(*fixture, point);
            auto& known = nearest.try_emplace(owner.authored->id, found).first->second;
            known = found.first < known.first ? found : known;
        }
    }
    for (const auto& [id, found] : nearest) {
        if (found.first >= reach) {
            continue;
        }
        write(id);
        const LiveBody& live = *state.find(id);
        const double strength = bounded(impulse, 1e20) * (1 - found.first / reach);
        const Vec2 hit = state.units.origin + state.units.pixels(found.second);
        const Vec2 outward = toVec((found.first > 0 ? found.second : live.body->GetWorldCenter()) - point);
        applyImpulse(id, (outward == Vec2{} ? Vec2{0, -1} : normalized(outward)) * strength, hit);
        if (std::abs(strength) > live.toughness) {
            state.blasted.insert(id);
        }
    }
}

} // namespace orb

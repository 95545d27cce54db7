#include "engine/physics/simulation_state.h"

// What a streamed world needs: an origin that follows the action, and Bodies that are held still.
namespace orb {

using namespace physics;

Vec2 physics::originNear(Vec2 centre, double pixelsPerMetre) {
    const double grid = 16 * pixelsPerMetre; // A power of two in metres, so that a shift rounds little.
    return {std::round(centre.x / grid) * grid, std::round(centre.y / grid) * grid};
}

void Simulation::centreOn(Vec2 centre) {
    constexpr double furthestDrift = 64; // In metres.
    State& state = *state_;
    Units& units = state.units;
    if (distance(centre, units.origin) <= furthestDrift * units.pixelsPerMetre) {
        return;
    }
    const b2Vec2 shift = units.point(originNear(centre, units.pixelsPerMetre));
    for (LiveBody& live : state.bodies) {
        if (live.drive != Drive::None || live.start.position == live.body->GetPosition()) {
            live.start.position -= shift;
        } else {
            live.shifted += units.pixels(shift);
        }
    }
    state.box2d.ShiftOrigin(shift);
    state.rules.oneWayShapes().shiftOrigin(shift);
    units.origin += units.pixels(shift);
    // Shifting the origin does not update each fixture's own box, but SetTransform does.
    for (b2Body* body = state.box2d.GetBodyList(); body != nullptr; body = body->GetNext()) {
        body->SetTransform(body->GetPosition(), body->GetAngle());
    }
    state.changedGround.merge(state.groundShapes.followOrigin());
}

void Simulation::hold(Id body, bool isHeld) {
    if (isHeld ? state_->held.insert(body).second : state_->held.erase(body) > 0) {
        state_->changedBodies.insert(body);
    }
}

std::vector<Id> Simulation::takeMoved() {
    std::vector<Id> moved;
    for (LiveBody& live : state_->bodies) {
        if (std::exchange(live.hasMoved, false)) {
            moved.push_back(live.authored->id);
        }
    }
    return moved;
}

std::optional<PositionAndVelocity> Simulation::whereaboutsOf(Id body) const {
    const LiveBody* live = state_->find(body);
    if (live == nullptr || !live->isStale) {
        return std::nullopt;
    }
    const Units& units = state_->units;
    return PositionAndVelocity{positionOf(*live, units), units.pixels(live->body->GetLinearVelocity())};
}

} // namespace orb

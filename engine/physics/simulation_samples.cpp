#include "engine/physics/simulation_state.h"

// Reads the state of a step for a recording, and changes nothing.
namespace orb {

using namespace physics;

namespace {

BodySample sampleOf(const LiveBody& live, const Units& units) {
    const b2Body& body = *live.body;
    const Vec2 velocity = units.pixels(body.GetLinearVelocity() + live.lastDrive.velocity);
    return {live.authored->id,
            PackedPoint::of(positionOf(live, units)),
            bounded(angleOf(live), 1e30),
            static_cast<float>(velocity.x),
            static_cast<float>(velocity.y),
            static_cast<float>(toDegrees(body.GetAngularVelocity() + live.lastDrive.spin)),
            live.isDynamic() && !body.IsAwake(),
            body.IsEnabled()};
}

} // namespace

void Simulation::addSamples(Samples& samples, bool withContacts) const {
    const State& state = *state_;
    for (const LiveBody& live : state.bodies) {
        if (state.changedBodies.empty() || !state.changedBodies.contains(live.authored->id)) {
            (live.body->IsAwake() && live.body->IsEnabled() ? samples.moving : samples.resting)
                .push_back(sampleOf(live, state.units));
        }
    }
    for (const Id id : state.changedBodies) {
        if (const Element* body = state.world.find(id)) {
            samples.moving.push_back(BodySample::of(*body));
        }
    }
    for (const auto& [id, joint] : state.joints) {
        if (joint.live != nullptr && !state.changedJoints.contains(id)) {
            const double force =
                joint.live->GetReactionForce(1 / state.substep.seconds).Length() * state.units.pixelsPerMetre;
            samples.joints.push_back(
                {id, PackedPoint::of(state.units.origin + state.units.pixels(joint.live->GetAnchorA())),
                 bounded(joint.data().maxForce < infinity && joint.force > 0 ? joint.force : force, 1e30)});
        }
    }
    for (const b2Contact* contact = withContacts ? state.box2d.GetContactList() : nullptr; contact != nullptr;
         contact = contact->GetNext()) {
        if (contact->IsTouching() && contact->IsEnabled() && contact->GetManifold()->pointCount > 0) {
            b2WorldManifold manifold;
            contact->GetWorldManifold(&manifold);
            for (int i = 0; i < contact->GetManifold()->pointCount; ++i) {
                samples.contacts.push_back(
                    PackedPoint::of(state.units.origin + state.units.pixels(manifold.points[i])));
            }
        }
    }
}

} // namespace orb

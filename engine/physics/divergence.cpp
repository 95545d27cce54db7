#include "engine/physics/divergence.h"

namespace orb::physics {

bool isFinite(const b2Body& body) {
    return body.GetPosition().IsValid() && body.GetLinearVelocity().IsValid() && b2IsValid(body.GetAngle()) &&
           b2IsValid(body.GetAngularVelocity());
}

void setAside(LiveBody& live) {
    live.body->SetEnabled(false);
    live.body->SetTransform(live.stepStart.position, live.stepStart.angle);
    live.body->SetAwake(false);
    live.isStale = true;
    live.hasMoved = true;
}

void recover(LiveBody& live) {
    b2Body& body = *live.body;
    setAside(live); // Ends its contacts, whose impulses are NaN too.
    if (body.GetJointList() == nullptr) {
        body.SetEnabled(true);
        body.SetAwake(true);
        body.SetLinearVelocity(live.stepStart.velocity);
        body.SetAngularVelocity(live.stepStart.spin);
    }
}

void GroundGuard::beforeStep(b2World& box2d) {
    places_.clear();
    for (b2Body* body = box2d.GetJointCount() > 0 ? box2d.GetBodyList() : nullptr; body != nullptr;
         body = body->GetNext()) {
        if (body->GetType() == b2_staticBody) {
            places_.emplace_back(body, body->GetPosition(), body->GetAngle());
        }
    }
}

void GroundGuard::afterStep() {
    for (const auto& [body, place, angle] : places_) {
        if (!isFinite(*body)) {
            body->SetTransform(place, angle);
            // Changing the type is the only way to clear a static body's velocity.
            body->SetType(b2_kinematicBody);
            body->SetType(b2_staticBody);
        }
    }
}

} // namespace orb::physics

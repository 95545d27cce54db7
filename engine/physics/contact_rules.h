#pragma once

#include "engine/physics/energy_guard.h"
#include "engine/physics/knocks.h"
#include "engine/physics/one_way.h"
#include "engine/physics/surfaces.h"
#include "engine/physics/touches.h"
#include "engine/physics/tracks.h"

#include <set>
#include <stop_token>

namespace orb::physics {

/// Replaces Box2D's rules for what collides, and how, with the model's.
class ContactRules final : public b2ContactFilter, public b2ContactListener {
public:
    ContactRules(b2World& world, const Units& units, const Surfaces& surfaces, const Substep& substep,
                 TouchLog& touches);

    /// Turns collision between `a` and `b` off or back on, for a Joint that has Collide off. Calls are
    /// counted.
    void keepApart(const LiveBody& a, const LiveBody& b, bool isApart);

    /// Logs the touches of solid Shapes.
    void noteTouches(b2World& world);

    /// The poses at which a Body hit things in this substep, in order. Recorded only while Shapes are
    /// watched.
    std::span<const Pose> bouncesOf(const LiveBody& body) const;

    /// A request to `stop` ends the search for impacts, which is quadratic and can take many seconds.
    void beforeStep(std::stop_token stop);

    /// Adds to `broken` the Bodies that took a hit above their toughness in this substep.
    void afterStep(std::set<Id>& broken);

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;

    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    void EndContact(b2Contact* contact) override {
        oneWay_.endContact(contact);
        tracks_.endContact(contact);
    }

    OneWayShapes& oneWayShapes() { return oneWay_; }

    Tracks& tracks() { return tracks_; }

    Knocks& knocks() { return knocks_; }

private:
    /// Whether to ignore a contact: the Shapes as drawn do not touch, or they may pass through each other.
    bool isIgnored(b2Contact& contact, const b2WorldManifold& manifold, const b2Manifold& before);
    void noteBounce(b2Fixture& fixture);

    /// The closing speed along the normal, in m/s, at the contact point that closes fastest.
    static float approachSpeed(b2Contact& contact, const b2WorldManifold& manifold);

    /// Whether the step has moved the bodies, and is now finding impacts along their paths.
    bool isSweeping() const { return phaseProbe_->GetAngle() != 0; }

    float gravityCorrection(b2Contact& contact, const b2WorldManifold& manifold) const;

    const Units& units_;
    const Surfaces& surfaces_;
    const Substep& substep_;
    TouchLog& touches_;
    OneWayShapes oneWay_;
    Tracks tracks_;
    Knocks knocks_;
    EnergyGuard energy_;
    std::set<const b2Contact*> hitting_; ///< The contacts in this substep that hit a breakable Body.
    /// The impulse on the first Body from the second.
    std::map<std::pair<const LiveBody*, const LiveBody*>, double> hits_;
    /// A spinning body with no fixtures. Its angle shows whether the step has moved the bodies yet, since
    /// Box2D does not tell a callback which phase it is in.
    b2Body* phaseProbe_;
    std::multiset<std::pair<Id, Id>> apart_;
    std::map<const LiveBody*, std::vector<Pose>> bounces_;
    std::stop_token stop_;
};

} // namespace orb::physics

#include "engine/physics/contact_rules.h"

#include "engine/physics/crowds.h"
#include "engine/physics/seams.h"

namespace orb::physics {
namespace {

/// Slower approaches, in m/s, do not bounce, or nothing under gravity would come to rest.
constexpr float restingSpeed = 0.25F;

b2Body* makeClock(b2World& world) {
    b2BodyDef definition;
    definition.type = b2_kinematicBody;
    definition.angularVelocity = 1;
    definition.allowSleep = false;
    return world.CreateBody(&definition);
}

std::pair<Id, Id> pairOf(const LiveBody& a, const LiveBody& b) {
    return std::minmax(a.authored->id, b.authored->id);
}

bool pairs(const LiveBody& a, const LiveBody& b, BodyRole one, BodyRole other) {
    return (a.role == one && b.role == other) || (a.role == other && b.role == one);
}

bool buries(b2Fixture* filling, const b2Fixture* other) {
    return filling->TestPoint(other->GetAABB(0).GetCenter());
}

/// Whether two Bodies that started at rest are only closing a gap too small to see, as in a stack that was
/// placed by eye. `speed` is that of their approach.
bool isSettling(const LiveBody& one, const LiveBody& other, float speed) {
    constexpr float widestGap = 0.03F; // In metres.
    const auto fallOf = [](const LiveBody& live) {
        return live.role == BodyRole::Ground ? b2Vec2_zero : live.body->GetPosition() - live.start.position;
    };
    const auto greatestSpeedOf = [&](const LiveBody& live) {
        return std::sqrt(2 * live.acceleration.Length() * (fallOf(live).Length() + widestGap));
    };
    return b2Distance(fallOf(one), fallOf(other)) < widestGap &&
           speed < std::max(greatestSpeedOf(one), greatestSpeedOf(other));
}

b2Vec2 beltVelocity(b2Fixture* fixture) {
    return fixture->GetBody()->GetWorldVector(shapeOf(fixture).surfaceVelocity);
}

} // namespace

ContactRules::ContactRules(b2World& world, const Units& units, const Surfaces& surfaces,
                           const Substep& substep, TouchLog& touches)
    : units_(units), surfaces_(surfaces), substep_(substep), touches_(touches), energy_(substep),
      phaseProbe_(makeClock(world)) {
    world.SetContactListener(this);
}

void ContactRules::keepApart(const LiveBody& a, const LiveBody& b, bool isApart) {
    if (isApart) {
        apart_.insert(pairOf(a, b));
    } else {
        apart_.erase(apart_.find(pairOf(a, b)));
    }
    for (const auto& [id, piece] : (a.role == BodyRole::Ground ? b : a).pieces) {
        piece.fixture->Refilter();
    }
}

void ContactRules::noteTouches(b2World& world) {
    for (b2Contact* contact = touches_.watchesAny() ? world.GetContactList() : nullptr; contact != nullptr;
         contact = contact->GetNext()) {
        if (contact->GetManifold()->pointCount > 0 && contact->IsEnabled() &&
            touches_.watches(contact->GetFixtureA(), contact->GetFixtureB())) {
            touches_.add(touchOf(*contact, units_));
        }
    }
}

std::span<const Pose> ContactRules::bouncesOf(const LiveBody& body) const {
    const auto found = bounces_.find(&body);
    return found == bounces_.end() ? std::span<const Pose>() : found->second;
}

void ContactRules::noteBounce(b2Fixture& fixture) {
    const LiveBody& body = *shapeOf(&fixture).owner;
    if (!body.isDynamic() || body.isInFlight) {
        return;
    }
    std::vector<Pose>& bounces = bounces_[&body];
    if (bounces.empty() || !(bounces.back().position == body.body->GetPosition())) {
        bounces.push_back({body.body->GetPosition(), body.body->GetAngle()});
    }
}

void ContactRules::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    const double total =
        (impulse->normalImpulses[0] + (impulse->count > 1 ? impulse->normalImpulses[1] : 0)) *
        units_.pixelsPerMetre;
    if (touches_.watches(contact->GetFixtureA(), contact->GetFixtureB())) {
        Touch touch = touchOf(*contact, units_);
        touch.impulse = total;
        touches_.add(touch);
    }
    knocks_.weigh(*contact, total, units_);
    if (hitting_.contains(contact)) {
        const LiveBody* a = shapeOf(contact->GetFixtureA()).owner;
        const LiveBody* b = shapeOf(contact->GetFixtureB()).owner;
        hits_[{a, b}] += total;
        hits_[{b, a}] += total;
    }
}

void ContactRules::afterStep(std::set<Id>& broken) {
    energy_.settle();
    oneWay_.afterSubstep();
    tracks_.afterSubstep(static_cast<float>(substep_.seconds));
    for (const auto& [bodies, impulse] : hits_) {
        if (impulse > bodies.first->toughness) {
            broken.insert(bodies.first->authored->id);
        }
    }
    hits_.clear();
    hitting_.clear();
    knocks_.afterSubstep();
}

float ContactRules::approachSpeed(b2Contact& contact, const b2WorldManifold& manifold) {
    float fastest = 0;
    for (int i = 0; i < contact.GetManifold()->pointCount; ++i) {
        const b2Vec2 closing =
            contact.GetFixtureA()->GetBody()->GetLinearVelocityFromWorldPoint(manifold.points[i]) -
            contact.GetFixtureB()->GetBody()->GetLinearVelocityFromWorldPoint(manifold.points[i]);
        fastest = std::max(fastest, b2Dot(closing, manifold.normal));
    }
    return fastest;
}

bool ContactRules::isIgnored(b2Contact& contact, const b2WorldManifold& manifold, const b2Manifold& before) {
    b2Fixture* a = contact.GetFixtureA();
    b2Fixture* b = contact.GetFixtureB();
    const LiveShape& one = shapeOf(a);
    const LiveShape& other = shapeOf(b);
    // Sweeping ignores joints, so a Manual Body would push a pinwheel off its pin.
    if ((one.isFilling && !buries(a, b)) || (other.isFilling && !buries(b, a)) ||
        (isSweeping() && pairs(*one.owner, *other.owner, BodyRole::RotationOnly, BodyRole::Manual))) {
        return true;
    }
    const auto blocks = [this](b2Fixture* still, b2Fixture* moving, b2Vec2 point) {
        return !still->IsSensor() && !shapeOf(still).track && ShouldCollide(still, moving) &&
               (!shapeOf(still).isOneWay || oneWay_.holds(still, moving, point));
    };
    const bool areBothDynamic = one.owner->isDynamic() && other.owner->isDynamic();
    return (!areBothDynamic && meetsCoveredCorner(contact, manifold, blocks)) ||
           (!isSweeping() && onlyBrushesCorner(contact, manifold, before, substep_.seconds)) ||
           ((one.isOneWay || other.isOneWay) && oneWay_.letsThrough(contact, manifold)) ||
           ((one.track || other.track) && tracks_.letsThrough(contact, manifold));
}

void ContactRules::beforeStep(std::stop_token stop) {
    stop_ = std::move(stop);
    bounces_.clear();
    phaseProbe_->SetTransform({0, 0}, 0);
}

bool ContactRules::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    const LiveShape& one = shapeOf(a);
    const LiveShape& other = shapeOf(b);
    if ((one.group != 0 && one.group == other.group) || !one.layers.meets(other.mask) ||
        !other.layers.meets(one.mask)) {
        return false;
    }
    // Neither Body could give way, and the contact would push the pinwheel off its pin.
    if (!a->IsSensor() && !b->IsSensor() &&
        (pairs(*one.owner, *other.owner, BodyRole::RotationOnly, BodyRole::Ground) ||
         pairs(*one.owner, *other.owner, BodyRole::RotationOnly, BodyRole::Fixed))) {
        return false;
    }
    return !apart_.contains(pairOf(*one.owner, *other.owner)) &&
           (a->IsSensor() || b->IsSensor() || !areOfOneCrowd(*one.owner, *other.owner));
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* oldManifold) {
    if (stop_.stop_requested()) {
        phaseProbe_->GetWorld()->SetSubStepping(true); // Box2D then returns after one more impact.
    }
    b2Fixture* a = contact->GetFixtureA();
    b2Fixture* b = contact->GetFixtureB();
    const LiveShape& one = shapeOf(a);
    const LiveShape& other = shapeOf(b);
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    if (isIgnored(*contact, manifold, *oldManifold)) {
        contact->SetEnabled(false);
        return;
    }
    if (isSweeping() && touches_.watchesAny()) {
        noteBounce(*a);
        noteBounce(*b);
    }
    const Surface surface = surfaces_.between(one, other);
    const auto elasticity = static_cast<float>(surface.elasticity);
    const bool isWeightless =
        one.owner->acceleration == b2Vec2_zero && other.owner->acceleration == b2Vec2_zero;
    // Only a new point of contact can be a hit: under a great weight, an old one seems to keep closing.
    if (contact->GetManifold()->pointCount > oldManifold->pointCount) {
        const float speed = approachSpeed(*contact, manifold);
        if (speed > Knocks::leastSpeed) {
            knocks_.expect(*contact);
        }
        if (std::min(one.owner->toughness, other.owner->toughness) < infinity &&
            speed > (isWeightless ? b2_linearSleepTolerance : restingSpeed) &&
            !isSettling(*one.owner, *other.owner, speed)) {
            hitting_.insert(contact);
        }
    }
    energy_.noteContact(one, other, contact->GetManifold()->pointCount, surface.elasticity);
    contact->SetFriction(static_cast<float>(surface.friction));
    contact->SetRestitution(elasticity > 0 ? elasticity * gravityCorrection(*contact, manifold) : elasticity);
    contact->SetRestitutionThreshold(isWeightless ? 0 : restingSpeed);
    contact->SetTangentSpeed(b2Dot(beltVelocity(a) - beltVelocity(b), b2Cross(manifold.normal, 1)));
}

/// Returns the factor that keeps an elastic ball from gaining or losing height. Box2D adds a whole step's
/// gravity before it takes the speed of a bounce, wherever in the step the bounce falls.
float ContactRules::gravityCorrection(b2Contact& contact, const b2WorldManifold& manifold) const {
    b2Fixture* a = contact.GetFixtureA();
    b2Fixture* b = contact.GetFixtureB();
    const b2Vec2 point = contact.GetManifold()->pointCount == 2
                             ? 0.5F * (manifold.points[0] + manifold.points[1])
                             : manifold.points[0];
    const b2Vec2 closing = a->GetBody()->GetLinearVelocityFromWorldPoint(point) -
                           b->GetBody()->GetLinearVelocityFromWorldPoint(point);
    const float before = b2Dot(closing, manifold.normal);
    const LiveBody& one = *shapeOf(a).owner;
    const LiveBody& other = *shapeOf(b).owner;
    const bool isCoasting = one.isCoasting || other.isCoasting;
    if (!isSweeping() && !(isCoasting && substep_.part() > 0)) {
        const float gained =
            substep_.seconds * b2Dot(one.accelerationNow() - other.accelerationNow(), manifold.normal);
        return before + gained > b2_linearSlop ? std::clamp(before / (before + gained), 0.0F, 2.0F) : 1;
    }
    if (before <= b2_linearSlop) {
        return 1;
    }
    // `before` already holds the gravity of `stretch` seconds, which is exact only for a bounce halfway
    // through.
    const float stretch = substep_.seconds * static_cast<float>(isCoasting ? substep_.split : 1);
    const float gained = stretch * b2Dot(one.acceleration - other.acceleration, manifold.normal);
    const auto travel = [](b2Fixture* fixture) {
        return fixture->GetBody()->GetPosition() - shapeOf(fixture).owner->stepStart.position;
    };
    const float elapsed =
        std::clamp(b2Dot(travel(a) - travel(b), manifold.normal) / before, 0.0F, substep_.seconds) +
        substep_.seconds * static_cast<float>(isCoasting ? substep_.part() : 0);
    // The solver also lifts the Body by about this much, to undo the overlap at which the sweep stopped.
    const float lift = !isSweeping() ? 0 : std::max(0.0F, -manifold.separations[0] - 1.1F * b2_linearSlop);
    return std::clamp(1 - gained * (1 + (lift / before - 2 * elapsed) / stretch) / before, 0.0F, 2.0F);
}

} // namespace orb::physics

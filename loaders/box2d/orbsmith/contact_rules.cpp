#include "contact_rules.h"

#include "layer.h"

namespace orbsmith::flat {

namespace {

constexpr float restingSpeed =
    0.25F; ///< Under gravity, a slower approach, in m/s, neither bounces nor breaks.
constexpr float deepestLanding =
    0.15F; ///< How far below a one-way side a Body may reach and still land, in metres.

float combined(const Node& rule, float a, float b) {
    return rule == "Multiply"  ? a * b
           : rule == "Min"     ? std::min(a, b)
           : rule == "Max"     ? std::max(a, b)
           : rule == "Average" ? (a + b) / 2
                               : std::sqrt(a * b);
}

/// Polygons that meet only corner to corner would snag at a seam in the ground.
bool onlySkinsMeet(const Part& a, const Part& b, b2Vec2 tangent) {
    return a.points.size() > 2 && b.points.size() > 2 &&
           std::min(a.reach(tangent) + b.reach(-tangent), a.reach(-tangent) + b.reach(tangent)) < 0;
}

/// Closing a gap too small to see, as in a stack that was placed by eye, is no hit.
bool isHit(const Actor& a, const Actor& b, float speed) {
    constexpr float widestGap = 0.03F;
    const b2Vec2 fallA = a.body->GetPosition() - a.home;
    const b2Vec2 fallB = b.body->GetPosition() - b.home;
    const float pull = std::max(a.acceleration.Length(), b.acceleration.Length());
    const bool isSettling = b2Distance(fallA, fallB) < widestGap &&
                            speed * speed < 2 * pull * (std::max(fallA.Length(), fallB.Length()) + widestGap);
    return speed > (pull > 0 ? restingSpeed : b2_linearSleepTolerance) && !isSettling;
}

} // namespace

ContactRules::ContactRules(Layer& layer) : layer_(layer), pairs_(childrenOf(layer.physics, "Pair")) {
    layer.world.SetContactListener(this);
    layer.world.SetContactFilter(this);
}

void ContactRules::afterSubstep() {
    hitting_.clear();
    hits_.clear();
}

std::array<const Part*, 2> ContactRules::partsOf(const b2Fixture* a, const b2Fixture* b) const {
    const auto& parts = layer_.parts;
    return parts.contains(a) && parts.contains(b) ? std::array{parts.at(a), parts.at(b)}
                                                  : std::array<const Part*, 2>{};
}

bool ContactRules::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    const auto [one, other] = partsOf(a, b);
    return one != nullptr ? one->meets(*other) : b2ContactFilter::ShouldCollide(a, b);
}

void ContactRules::BeginContact(b2Contact* contact) {
    if (next != nullptr) {
        next->BeginContact(contact);
    }
}

void ContactRules::EndContact(b2Contact* contact) {
    passing_.erase(contact);
    if (next != nullptr) {
        next->EndContact(contact);
    }
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* before) {
    if (const auto [a, b] = partsOf(contact->GetFixtureA(), contact->GetFixtureB()); a != nullptr) {
        applyTo(*contact, *a, *b, before->pointCount);
    }
    if (next != nullptr) {
        next->PreSolve(contact, before);
    }
}

void ContactRules::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (hitting_.contains(contact)) {
        const auto [a, b] = partsOf(contact->GetFixtureA(), contact->GetFixtureB());
        float& total = hits_[std::minmax(a->actor.thing.id, b->actor.thing.id)];
        total += impulse->normalImpulses[0] + (impulse->count > 1 ? impulse->normalImpulses[1] : 0);
        a->actor.isBroken = a->actor.isBroken || total > a->actor.toughness;
        b->actor.isBroken = b->actor.isBroken || total > b->actor.toughness;
    }
    if (next != nullptr) {
        next->PostSolve(contact, impulse);
    }
}

void ContactRules::applyTo(b2Contact& contact, const Part& a, const Part& b, int pointsBefore) {
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const b2Vec2 normal = manifold.normal;
    const b2Vec2 tangent = b2Cross(normal, 1);
    if (onlySkinsMeet(a, b, tangent) || letsThrough(contact, a, b, normal) ||
        letsThrough(contact, b, a, -normal)) {
        contact.SetEnabled(false);
        return;
    }
    const auto speedAt = [&](b2Vec2 point) {
        return b2Dot(a.actor.body->GetLinearVelocityFromWorldPoint(point) -
                         b.actor.body->GetLinearVelocityFromWorldPoint(point),
                     normal);
    };
    const int count = contact.GetManifold()->pointCount;
    const std::array speeds{speedAt(manifold.points[0]), speedAt(manifold.points[count - 1])};
    if (count > pointsBefore && isHit(a.actor, b.actor, std::ranges::max(speeds))) {
        hitting_.insert(&contact);
    }
    const auto [friction, elasticity] = surfaceBetween(a, b);
    contact.SetFriction(friction);
    contact.SetRestitution(elasticity * bounceFactor(a.actor, b.actor, normal, (speeds[0] + speeds[1]) / 2));
    contact.SetRestitutionThreshold(
        a.actor.acceleration == b2Vec2_zero && b.actor.acceleration == b2Vec2_zero ? 0 : restingSpeed);
    contact.SetTangentSpeed(
        b2Dot(a.actor.body->GetWorldVector(a.belt) - b.actor.body->GetWorldVector(b.belt), tangent));
}

std::pair<float, float> ContactRules::surfaceBetween(const Part& a, const Part& b) const {
    if (a.actor.isSlick || b.actor.isSlick) {
        return {0, 0};
    }
    float friction =
        combined(layer_.physics.at("CombineFriction"), a.fixture->GetFriction(), b.fixture->GetFriction());
    float elasticity = combined(layer_.physics.at("CombineElasticity"), a.elasticity, b.elasticity);
    const auto pair = std::ranges::find_if(pairs_, [&](const Node* each) {
        return std::minmax(each->at("A").get_ref<const std::string&>(),
                           each->at("B").get_ref<const std::string&>()) ==
               std::minmax(a.material, b.material);
    });
    if (pair != pairs_.end()) {
        friction = (*pair)->value("Friction", friction);
        elasticity = (*pair)->value("Elasticity", elasticity);
    }
    return {friction * numberOf(layer_.physics, "FrictionScale"), elasticity};
}

/// What does not arrive on a solid side goes on through, until the whole Body is clear.
bool ContactRules::letsThrough(const b2Contact& contact, const Part& ledge, const Part& other,
                               b2Vec2 outward) {
    if (ledge.facing != b2Vec2_zero && !passing_.contains(&contact)) {
        float lowest = other.reach(-outward);
        if (ledge.isOneWay &&
            std::ranges::any_of(passing_, [&](const auto& each) { return each.second == &other.actor; })) {
            for (const Part& part : other.actor.parts) {
                lowest = part.fixture->IsSensor() ? lowest : std::max(lowest, part.reach(-outward));
            }
        }
        const bool isAskew =
            b2Dot(outward, ledge.actor.body->GetWorldVector(ledge.facing)) < (ledge.isOneWay ? 0.5F : 0.2F);
        if (isAskew || ledge.reach(outward) + lowest > deepestLanding ||
            (ledge.isOneWay && other.actor.thing.data.value("DropsThrough", false))) {
            passing_[&contact] = &other.actor;
        }
    }
    return passing_.contains(&contact);
}

/// Box2D adds a whole step's gravity before a bounce, wherever in the step that falls. This factor takes the
/// excess off.
float ContactRules::bounceFactor(const Actor& a, const Actor& b, b2Vec2 normal, float speed) const {
    const auto travelOf = [&](const Actor& actor) {
        return actor.isDynamic() ? b2Dot(actor.body->GetPosition() - actor.start, normal) : 0;
    };
    const float travel = travelOf(a) - travelOf(b);
    const float seconds = layer_.seconds;
    const bool isCoasting = a.isCoasting || b.isCoasting;
    if (travel == 0 && !(isCoasting && layer_.part > 0)) {
        const float gained =
            seconds * b2Dot(a.pullShare * a.acceleration - b.pullShare * b.acceleration, normal);
        return speed + gained > b2_linearSlop ? std::clamp(speed / (speed + gained), 0.0F, 2.0F) : 1;
    }
    if (speed <= b2_linearSlop) {
        return 1;
    }
    const float stretch = seconds * static_cast<float>(isCoasting ? layer_.split : 1);
    const float elapsed = std::clamp(travel / speed, 0.0F, seconds) +
                          seconds * static_cast<float>(isCoasting ? layer_.part : 0);
    const float lift = travel != 0 ? 1.9F * b2_linearSlop / speed : 0;
    return std::clamp(1 - b2Dot(a.acceleration - b.acceleration, normal) * (stretch - 2 * elapsed + lift) /
                              speed,
                      0.0F, 2.0F);
}

} // namespace orbsmith::flat

#include "engine/physics/energy_guard.h"

#include "engine/physics/units.h"

#include <boost/pending/disjoint_sets.hpp>

#include <unordered_map>

namespace orb::physics {

namespace {

/// With what contacts did to the velocities scaled by s, the energy has risen by a·s² + b·s + c.
struct Cluster {
    double a = 0;
    double b = 0;
    double c = 0;
    int points = 0;
    bool isElastic = false;
    bool isPowered = false;

    double scale() const {
        // A lone bounce already conserves energy, and trimming only its gains would wear it down.
        if (!isElastic || isPowered || points < 2 || a <= 0 || a + b + c <= 0) {
            return 1;
        }
        // Below -b / 2a, the scale with the least energy, Bodies would go on into one another.
        return std::clamp((-b + std::sqrt(std::max(0.0, b * b - 4 * a * c))) / (2 * a), 0.0, 1.0);
    }
};

/// The velocity that the Body would have if it had touched nothing.
Vec2 freeVelocity(const LiveBody& live, double seconds) {
    return (toVec(live.stepStart.velocity) + toVec(live.accelerationNow()) * seconds) /
           (1 + seconds * live.body->GetLinearDamping());
}

double freeSpin(const LiveBody& live, double seconds) {
    return live.stepStart.spin / (1 + seconds * live.body->GetAngularDamping());
}

/// Adds a Body's energy to the cluster. The energy includes the half step of gravity that keeps it constant
/// in flight under Box2D's integration.
void addBody(Cluster& cluster, const LiveBody& live, double seconds) {
    const b2Body& body = *live.body;
    const Vec2 pull = toVec(live.acceleration);
    const Vec2 free = freeVelocity(live, seconds);
    const Vec2 kick = toVec(body.GetLinearVelocity()) - free;
    const double spin = freeSpin(live, seconds);
    const double twist = body.GetAngularVelocity() - spin;
    const double mass = body.GetMass();
    const double inertia = body.GetInertia();
    const double fall = dot(pull, toVec(body.GetPosition()) - toVec(live.stepStart.position));
    cluster.a += (mass * dot(kick, kick) + inertia * twist * twist) / 2;
    cluster.b += mass * dot(kick, free + pull * (seconds / 2)) + inertia * twist * spin;
    cluster.c += mass * (dot(pull, free) * seconds - fall);
    cluster.isPowered = cluster.isPowered || live.isDisturbed || live.role != BodyRole::Free ||
                        body.GetJointList() != nullptr;
}

} // namespace

void EnergyGuard::noteContact(const LiveShape& one, const LiveShape& other, int points, double elasticity) {
    const auto isDriving = [](const LiveShape& shape) {
        return shape.owner->role == BodyRole::Manual || !(shape.surfaceVelocity == b2Vec2_zero);
    };
    const bool isElastic = elasticity >= leastElasticity;
    isAnyElastic_ = isAnyElastic_ || isElastic;
    links_.push_back({one.owner->isDynamic() ? one.owner : other.owner,
                      other.owner->isDynamic() ? other.owner : one.owner, points, isElastic,
                      elasticity > 1 || isDriving(one) || isDriving(other)});
}

void EnergyGuard::settle() {
    if (std::exchange(isAnyElastic_, false)) {
        trimGains();
    }
    links_.clear();
}

void EnergyGuard::trimGains() const {
    std::vector<const LiveBody*> bodies;
    std::unordered_map<const LiveBody*, std::size_t> indices;
    boost::disjoint_sets_with_storage<> sets(2 * links_.size());
    const auto indexOf = [&](const LiveBody* body) {
        const auto [known, isNew] = indices.try_emplace(body, bodies.size());
        if (isNew) {
            bodies.push_back(body);
        }
        return known->second;
    };
    for (const Link& link : links_) {
        const std::size_t first = indexOf(link.a);
        sets.union_set(first, indexOf(link.b));
    }
    std::vector<Cluster> clusters(bodies.size());
    for (const Link& link : links_) {
        Cluster& cluster = clusters[sets.find_set(indices.at(link.a))];
        cluster.points += link.points;
        cluster.isElastic = cluster.isElastic || link.isElastic;
        cluster.isPowered = cluster.isPowered || link.isPowered;
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        addBody(clusters[sets.find_set(i)], *bodies[i], substep_.seconds);
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const LiveBody& live = *bodies[i];
        if (const double scale = clusters[sets.find_set(i)].scale(); scale < 1 && live.body->IsAwake()) {
            const Vec2 velocity =
                lerp(freeVelocity(live, substep_.seconds), toVec(live.body->GetLinearVelocity()), scale);
            live.body->SetLinearVelocity(bounded(velocity, most::speed));
            live.body->SetAngularVelocity(
                bounded(std::lerp(freeSpin(live, substep_.seconds), live.body->GetAngularVelocity(), scale),
                        most::speed));
        }
    }
}

} // namespace orb::physics

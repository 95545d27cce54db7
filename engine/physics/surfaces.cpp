#include "engine/physics/surfaces.h"

#include "engine/physics/units.h"

namespace orb::physics {

namespace {

double combined(Combine rule, double a, double b) {
    switch (rule) {
    case Combine::Multiply:
        return a * b;
    case Combine::Min:
        return std::min(a, b);
    case Combine::Max:
        return std::max(a, b);
    case Combine::Average:
        return (a + b) / 2;
    case Combine::Geometric:
        break;
    }
    return std::sqrt(a * b);
}

} // namespace

Surfaces::Surfaces(const PhysicsBlock& physics)
    : friction_(physics.combineFriction), elasticity_(physics.combineElasticity),
      frictionScale_(physics.has(Capability::Friction) ? physics.frictionScale : 0) {
    for (const Pair& pair : physics.pairs) {
        if (findMaterial(physics, pair.a) != nullptr && findMaterial(physics, pair.b) != nullptr) {
            const int a = keys_.try_emplace(pair.a, keys_.size() + 1).first->second;
            const int b = keys_.try_emplace(pair.b, keys_.size() + 1).first->second;
            pairs_.try_emplace(std::minmax(a, b), pair);
        }
    }
}

int Surfaces::keyOf(const std::string& material) const {
    const auto found = keys_.find(material);
    return found == keys_.end() ? 0 : found->second;
}

Surface Surfaces::between(const LiveShape& one, const LiveShape& other) const {
    if (one.owner->isSlick || other.owner->isSlick) {
        return {0, 0};
    }
    constexpr double greatest = most::coefficient * most::coefficient;
    Surface surface{combined(friction_, one.friction, other.friction),
                    combined(elasticity_, one.elasticity, other.elasticity)};
    if (one.material != 0 && other.material != 0) {
        if (const auto pair = pairs_.find(std::minmax(one.material, other.material)); pair != pairs_.end()) {
            surface = {pair->second.friction.value_or(surface.friction),
                       pair->second.elasticity.value_or(surface.elasticity)};
        }
    }
    return {std::min(surface.friction * frictionScale_, greatest), std::min(surface.elasticity, greatest)};
}

} // namespace orb::physics

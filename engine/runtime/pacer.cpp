#include "engine/runtime/pacer.h"

#include "engine/model/placement/camera.h"

namespace orb {

int Pacer::advance(double elapsed, double framePeriod, double stepSeconds) {
    constexpr double longestFrame = 0.1;
    // A screen shows frames at whole periods, however unevenly the program wakes.
    const double measured = std::min(elapsed, longestFrame) + jitter_;
    const double even = std::round(measured / framePeriod) * framePeriod;
    const double counted = std::abs(measured - even) < framePeriod / 4 ? even : std::max(measured, 0.0);
    jitter_ = measured - counted;
    const double steps = fraction_ + counted / stepSeconds;
    const double whole = std::floor(steps + 1e-9);
    fraction_ = std::max(steps - whole, 0.0);
    return static_cast<int>(whole);
}

Snapshot::Snapshot(const World& world) : camera_(cameraOf(world)) {
    for (const Layer& layer : world.settings.layers) {
        for (const Element* child : world.children(layer.space)) {
            if (child->is<Body>()) {
                places_.push_back({child->id, child->position, child->as<Body>().angle});
            }
        }
    }
}

Poses Snapshot::posesTowards(const World& now, double fraction) const {
    const PhysicsBlock& physics = now.settings.physics;
    const double longestMove = 2 * physics.pixelsPerMetre * physics.substeps; // Box2D's limit.
    const double widestTurn = 90.0 * physics.substeps;
    Poses poses;
    for (const auto& [id, position, angle] : places_) {
        const Element* body = now.find(id);
        if (body == nullptr || !body->is<Body>()) {
            continue;
        }
        const double turn = body->as<Body>().angle - angle;
        const double move = distance(body->position, position);
        if ((move > 0 || turn != 0) && move <= longestMove && std::abs(turn) <= widestTurn) {
            poses[id] = Transform::pose(lerp(position, body->position, fraction), angle + turn * fraction);
        }
    }
    return poses;
}

Vec2 Snapshot::cameraTowards(const World& now, double fraction) const {
    const Vec2 camera = cameraOf(now);
    const bool isCut = !camera_ || distance(*camera_, camera) > length(screenOf(now, camera).size()) / 4;
    return isCut ? camera : lerp(*camera_, camera, fraction);
}

} // namespace orb

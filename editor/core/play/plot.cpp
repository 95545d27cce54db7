#include "editor/core/play/plot.h"

#include "engine/model/mechanics/mass.h"

namespace orb {

namespace {

std::vector<Series> plotOfBody(const Recording& recording, const World& world, const Element& element,
                               const std::vector<std::int64_t>& steps) {
    const auto& body = element.as<Body>();
    const PhysicsBlock& physics = world.settings.physics;
    const Vec2 gravity = world.at(element.parent).as<WorldSpace>().gravity.value_or(physics.gravity);
    const Vec2 up = gravity == Vec2{} ? Vec2{0, -1} : -normalized(gravity);
    const double weight = physics.has(Capability::Gravity) ? length(gravity) * body.gravityScale : 0;
    const double mass = body.mass < infinity ? body.mass : 0;
    const double moment = body.moment < infinity ? momentOf(world, element) : 0;
    std::vector<Series> all{{"Speed", "px/s", 20}, {"Height", "px", 20}, {"Energy", "J", 0.5}};
    std::optional<Vec2> start;
    for (const std::int64_t step : steps) {
        for (Series& series : all) {
            series.values.emplace_back();
        }
        if (const BodySample* sample = recording.frameAt(step).sampleOfBody(element.id)) {
            start = start.value_or(sample->position.unpacked());
            const double speed = length(sample->velocity());
            const double height = dot(sample->position.unpacked() - *start, up);
            const double spin = toRadians(sample->spin);
            all[0].values.back() = speed;
            all[1].values.back() = height;
            // A step's velocity is that of the half step before it. Without allowing for that, a free fall
            // would lose energy.
            const double midHeight =
                height - dot(sample->velocity(), up) / physics.stepsPerSecond / physics.substeps / 2;
            const double toJoules = 1 / (physics.pixelsPerMetre * physics.pixelsPerMetre);
            const double ofMotion = (mass * speed * speed + moment * spin * spin) / 2 * toJoules;
            all[2].values.back() = ofMotion + mass * weight * midHeight * toJoules;
            all[2].leastSpan = std::max(all[2].leastSpan, ofMotion);
        }
    }
    return all;
}

} // namespace

std::vector<Series> plotOf(const Recording& recording, const World& world, Id element,
                           const std::vector<std::int64_t>& steps) {
    const Element* found = world.find(element);
    if (found == nullptr || !found->is<Joint>()) {
        return found != nullptr && found->is<Body>() ? plotOfBody(recording, world, *found, steps)
                                                     : std::vector<Series>();
    }
    Series force{"Force", "kg·px/s²"};
    for (const std::int64_t step : steps) {
        const JointSample* sample = recording.frameAt(step).sampleOfJoint(element);
        force.values.push_back(sample != nullptr ? std::optional<double>(sample->force) : std::nullopt);
    }
    return {force};
}

} // namespace orb

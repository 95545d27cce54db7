#include "engine/runtime/runtime.h"

#include "engine/model/camera.h"
#include "engine/pack/game_version.h"

namespace orb {
namespace {

struct InputApplier {
    Simulation& simulation;

    void operator()(const Grab& grab) const { simulation.grab(grab.body, grab.point); }

    void operator()(const Drag& drag) const { simulation.dragTo(drag.point); }

    void operator()(const Release& /*release*/) const { simulation.release(); }
};

} // namespace

Runtime::Runtime(const World& authored) : world_(gameVersionOf(authored)) {
    for (const Layer& layer : world_.settings.layers) {
        if (std::ranges::any_of(world_.children(layer.space), &Element::is<Body>)) {
            simulations_.emplace_back(world_, layer.space);
        }
    }
    followTarget(0);
}

void Runtime::step() {
    for (; inputsApplied_ < inputs_.size() && inputs_[inputsApplied_].step <= steps_; ++inputsApplied_) {
        for (Simulation& simulation : simulations_) {
            std::visit(InputApplier{simulation}, inputs_[inputsApplied_].input);
        }
    }
    for (Simulation& simulation : simulations_) {
        simulation.step();
    }
    followTarget(stepSeconds());
    ++steps_;
}

void Runtime::followTarget(double seconds) {
    const Element* target = world_.find(world_.settings.cameraTarget);
    if (target == nullptr || !target->is<Body>()) {
        return;
    }
    Vec2 place = target->position;
    for (const Simulation& simulation : simulations_) {
        place = simulation.positionOf(target->id).value_or(place);
    }
    world_.settings.camera = cameraAfter(world_, place, seconds);
}

const World& Runtime::world() {
    if (std::exchange(stepsWritten_, steps_) != steps_) {
        for (Simulation& simulation : simulations_) {
            simulation.writeTo(world_);
        }
    }
    return world_;
}

bool hasMovingBodies(const World& world) {
    return std::ranges::any_of(world.elements(), [](const ElementPtr& element) {
        const auto* body = std::get_if<Body>(&element->data);
        const bool isDriven =
            body != nullptr && body->manual && (body->velocity != Vec2{} || body->angularVelocity != 0);
        return body != nullptr && body->enabled && (body->isDynamic() || isDriven);
    });
}

} // namespace orb

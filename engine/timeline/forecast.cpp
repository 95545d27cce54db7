#include "engine/timeline/forecast.h"

#include "engine/base/progress.h"
#include "engine/model/streaming/game_version.h"
#include "engine/model/world/tree.h"
#include "engine/runtime/runtime.h"

namespace orb {

namespace {

void changeEach(World& world, const std::function<bool(const Element&)>& test,
                const std::function<void(Element&)>& change) {
    std::vector<Element> changed;
    for (const ElementPtr& element : world.elements()) {
        if (test(*element)) {
            change(changed.emplace_back(*element));
        }
    }
    for (Element& element : changed) {
        world.put(std::move(element));
    }
}

World unscripted(World world) {
    world.settings.actionRange = 0;
    changeEach(world, hasLogic, [](Element& element) {
        element.events.clear();
        element.attachments.clear();
    });
    return world;
}

/// Returns a world in which only `bodies` move. Nothing breaks or drives, and damping calms what would swing
/// or bounce for ever.
World stillBut(World world, const std::set<Id>& bodies) {
    constexpr double thickAir = 1.5;
    changeEach(
        world,
        [](const Element& element) {
            return element.is<Body>() || element.is<Joint>() || element.is<WorldSpace>();
        },
        [&](Element& element) {
            if (auto* body = std::get_if<Body>(&element.data)) {
                const bool drops = bodies.contains(element.id) && body->isDynamic();
                *body = {.angle = body->angle,
                         .mass = drops ? body->mass : infinity,
                         .moment = drops ? body->moment : infinity,
                         .autoMoment = body->autoMoment,
                         .enabled = body->enabled,
                         .damping = thickAir,
                         .angularDamping = thickAir,
                         .gravityScale = body->gravityScale};
            } else if (auto* joint = std::get_if<Joint>(&element.data)) {
                joint->motorSpeed = 0;
                joint->maxForce = infinity;
            } else {
                element.as<WorldSpace>().bounds.reset();
            }
        });
    for (Constraint& constraint : world.settings.physics.constraints) {
        constraint.maxForce = infinity;
    }
    for (Fracture& fracture : world.settings.physics.fractures) {
        fracture.toughness.reset();
    }
    return world;
}

} // namespace

std::vector<Trail> trailsOf(World world, const std::vector<Id>& bodies, double seconds,
                            const MayGoOn& mayGoOn) {
    constexpr double pointsInASecond = 30;
    constexpr double shortest = 4;
    Runtime runtime(unscripted(std::move(world)));
    std::vector<Trail> trails;
    std::ranges::transform(bodies, std::back_inserter(trails), [](Id body) { return Trail{body}; });
    const std::int64_t stride = std::max<std::int64_t>(runtime.stepsIn(1 / pointsInASecond), 1);
    for (; !runtime.hasReached(seconds) && !runtime.hasQuit() && mayGoOn(runtime.seconds() / seconds);
         runtime.step()) {
        for (Trail& trail : trails) {
            const Element* body = runtime.steps() % stride == 0 ? runtime.stage().find(trail.body) : nullptr;
            if (body != nullptr && body->as<Body>().enabled) {
                trail.points.push_back(body->position);
            }
        }
    }
    std::erase_if(trails, [](const Trail& trail) {
        return trail.points.empty() || length(boundsOf(trail.points).size()) < shortest;
    });
    return trails;
}

Result<World> settled(World world, const std::set<Id>& bodies) {
    constexpr double longest = 30;
    constexpr double calmSpeed = 2;
    Runtime runtime(stillBut(unscripted(std::move(world)), bodies));
    const auto all = [&](const auto& test) {
        return std::ranges::all_of(bodies, [&](Id id) {
            const Element* element = runtime.stage().find(id);
            return element == nullptr || !element->as<Body>().isDynamic() || !element->as<Body>().enabled ||
                   test(element->as<Body>());
        });
    };
    ProgressScope progress(0.9, static_cast<std::size_t>(runtime.stepsIn(longest)));
    while (!runtime.hasReached(longest) && !all([](const Body& body) { return body.asleep; })) {
        progress.next();
        runtime.step();
    }
    if (!all([](const Body& body) { return length(body.velocity) < calmSpeed; })) {
        return failure("not all of it comes to rest. Is there ground under it, on its own Layer?");
    }
    return runtime.world();
}

} // namespace orb

#include "engine/model/world/shared_layer.h"

#include "engine/model/world/tree.h"

namespace orb {

std::vector<Crossing> crossingsOf(const World& world) {
    const WorldSettings& settings = world.settings;
    std::vector<Crossing> crossings;
    if (std::ranges::all_of(settings.layers, [](const Layer& layer) { return layer.file.empty(); })) {
        return crossings;
    }
    const auto fileOf = [&](Id id) {
        return id == Id::None ? std::string_view() : settings.layerOf(spaceOf(world, id))->file;
    };
    const auto note = [&](Id holder, Id target) {
        if (world.contains(target) && fileOf(holder) != fileOf(target)) {
            crossings.push_back({holder, target});
        }
    };
    note(Id::None, settings.cameraTarget);
    forEachElement(world, [&](const Element& element) {
        for (const Id target : linkedIdsOf(element)) {
            note(element.id, target);
        }
        if (const auto* joint = std::get_if<Joint>(&element.data)) {
            note(element.id, joint->bodyA);
            note(element.id, joint->bodyB);
        }
    });
    return crossings;
}

} // namespace orb

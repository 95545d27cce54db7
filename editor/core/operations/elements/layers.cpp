#include "editor/core/operations/elements/layers.h"

#include "editor/core/operations/elements/remove.h"
#include "engine/model/placement/camera.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

std::string freeLayerName(const std::vector<Layer>& layers) {
    for (std::size_t number = layers.size() + 1;; ++number) {
        std::string name = fmt::format("Layer {}", number);
        if (std::ranges::find(layers, name, &Layer::name) == layers.end()) {
            return name;
        }
    }
}

} // namespace

World newWorld() {
    const auto space = static_cast<Id>(idRangeOf(Kind::WorldSpace).first);
    const auto ground = static_cast<Id>(idRangeOf(Kind::StaticBody).first);
    World world;
    world.settings.background = {0.55, 0.76, 0.92, 1};
    world.settings.layers.push_back({.space = space, .name = "Play"});
    world.put({.id = space, .position = world.settings.resolution / 2, .data = WorldSpace{}});
    world.put({.id = ground, .parent = space, .data = StaticBody{}});
    return world;
}

World blankWorldLike(const World& model) {
    World world = newWorld();
    const Id played = cameraSpaceOf(model);
    if (model.settings.isPrefab || played == Id::None) {
        return world;
    }
    world.settings.physics.gravity = model.settings.physics.gravity;
    world.settings.resolution = model.settings.resolution;
    world.settings.zoom = model.settings.zoom;
    world.settings.background = model.settings.background;
    world.settings.music = model.settings.music;

    World blank;
    blank.settings = world.settings;
    blank.settings.layers.clear();
    for (const Layer& layer : model.settings.layers) {
        if (!layer.file.empty()) {
            blank.settings.layers.push_back(layer);
            forEachInTree(model, model.at(layer.space),
                          [&](const Element& element) { blank.put(model.share(element.id)); });
        } else if (layer.space == played) {
            blank.settings.layers.push_back({.space = played, .name = "Play"});
            blank.put({.id = played, .position = model.at(played).position, .data = WorldSpace{}});
            blank.put({.id = staticBodyOf(model, played), .parent = played, .data = StaticBody{}});
        }
    }
    return model.settings.layerOf(played)->file.empty() ? blank : world;
}

Id addLayer(Transaction& edit) {
    const Element* active = edit.world().find(edit.activeSpace());
    const Vec2 centre = active != nullptr ? active->position : edit.settings().resolution / 2;
    const Id space = edit.newId(Kind::WorldSpace);
    edit.put({.id = space, .position = centre, .data = WorldSpace{}});
    edit.add(makeElement(Kind::StaticBody), space);
    insertLayer(edit, {.space = space, .name = freeLayerName(edit.settings().layers)});
    return space;
}

void insertLayer(Transaction& edit, Layer layer) {
    std::vector<Layer>& layers = edit.settings().layers;
    const auto behind = std::ranges::find(layers, edit.activeSpace(), &Layer::space);
    layers.insert(behind == layers.end() ? behind : behind + 1, std::move(layer));
}

void removeLayer(Transaction& edit, Id space) {
    if (edit.settings().layers.size() <= 1) {
        Transaction::refuse("A world keeps at least one Layer");
    }
    removeElements(edit, {space});
    std::erase_if(edit.settings().layers, [&](const Layer& layer) { return layer.space == space; });
}

void moveLayer(Transaction& edit, Id space, std::size_t index) {
    std::vector<Layer>& layers = edit.settings().layers;
    const auto from = std::ranges::find(layers, space, &Layer::space);
    Layer layer = std::move(*from);
    layers.erase(from);
    layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(std::min(index, layers.size())),
                  std::move(layer));
}

} // namespace orb

#include "engine/model/world/world_settings.h"

#include "engine/model/elements/table_row.h"
#include "engine/model/world/shared_layer.h"

namespace orb {

bool Layer::isUnread() const {
    return !file.empty() && !(shared && shared->isRead);
}

std::int64_t orderOf(const Recipe& recipe) {
    return std::visit([](const auto& typed) { return typed->order; }, recipe);
}

std::vector<Recipe> Layer::recipesInOrder() const {
    std::vector<Recipe> all;
    all.reserve(recipes.size());
    for (const auto& [id, recipe] : recipes) {
        all.push_back(recipe);
    }
    std::ranges::stable_sort(all, {}, orderOf);
    return all;
}

std::vector<const Instance*> Layer::instancesInOrder() const {
    std::vector<const Instance*> all;
    std::ranges::transform(recipesOfType<Instance>(), std::back_inserter(all),
                           [](const InstancePtr& each) { return each.get(); });
    std::ranges::stable_sort(all, {}, &Instance::order);
    return all;
}

void Layer::makeLocal() {
    file.clear();
    overrides.clear();
    shared.reset();
}

const Layer* WorldSettings::layerOf(Id space) const {
    const auto found = std::ranges::find(layers, space, &Layer::space);
    return found == layers.end() ? nullptr : &*found;
}

Layer* WorldSettings::layerOf(Id space) {
    const auto found = std::ranges::find(layers, space, &Layer::space);
    return found == layers.end() ? nullptr : &*found;
}

const std::vector<CustomProperty>& WorldSettings::propertiesOf(Cell cell) const {
    static const std::vector<CustomProperty> none;
    const auto found = std::ranges::find(areas, cell, &Area::cell);
    return found == areas.end() ? none : found->properties;
}

const Table<Layer>& tableOf(const Layer& /*layer*/) {
    static const Table<Layer> table{
        row<&Layer::name, Layer>({.name = "Name", .help = "For people and queries.", .role = Role::Name}),
        row<&Layer::visible, Layer>(
            {.name = "Visible", .help = "Off hides the Layer, in the game too. Physics goes on."}),
        row<&Layer::locked, Layer>({.name = "Locked",
                                    .help = "On keeps the Layer from being clicked or drawn on.",
                                    .editorOnly = true}),
        row<&Layer::opacity, Layer>(
            {.name = "Opacity", .help = "Fades each of its Sprites.", .range = range::fraction}),
        row<&Layer::parallax, Layer>(
            {.name = "Parallax",
             .help = "How fast it scrolls with the Camera: below 1 looks far, and above 1 near.",
             .range = range::factor}),
        row<&Layer::fixed, Layer>(
            {.name = "Fixed", .help = "Ignores the Camera and the Zoom, for menus and scores."}),
        row<&Layer::repeat, Layer>(
            {.name = "Repeat",
             .help =
                 "Draws the Layer's pictures again at this distance, for ever. 0 does not repeat that way.",
             .unit = "px",
             .range = range::extent}),
        row<&Layer::file, Layer>({.name = "File",
                                  .help = "Makes it a shared Layer, whose content is in this *.layer.xml.",
                                  .topic = Topic::Hidden,
                                  .spelling = ValueKind::Path,
                                  .editorOnly = true}),
    };
    return table;
}

const Table<WorldSettings>& tableOf(const WorldSettings& /*settings*/) {
    static const Table<WorldSettings> table{
        row<&WorldSettings::version, WorldSettings>({.name = "Version",
                                                     .help = "The version of the file format.",
                                                     .range = {1, formatVersion},
                                                     .topic = Topic::Hidden,
                                                     .saving = Saving::Always}),
        row<&WorldSettings::name, WorldSettings>(
            {.name = "Name", .help = "The level's title.", .role = Role::Name}),
        row<&WorldSettings::resolution, WorldSettings>({.name = "Resolution",
                                                        .help = "The size of the game's picture.",
                                                        .unit = "px",
                                                        .range = {1, limits::coordinate},
                                                        .axes = Axes::WidthHeight,
                                                        .isOfScreen = true}),
        row<&WorldSettings::background, WorldSettings>(
            {.name = "Background", .help = "The colour behind every Layer.", .range = range::fraction}),
        row<&WorldSettings::music, WorldSettings>(
            {.name = "Music",
             .help = "Loops while the world plays, and goes on into a next world that has the same.",
             .spelling = ValueKind::Sound}),
        row<&WorldSettings::musicVolume, WorldSettings>(
            {.name = "MusicVolume", .help = "1 is as it was recorded.", .range = range::fraction}),
        row<&WorldSettings::gridSize, WorldSettings>({.name = "GridSize",
                                                      .help = "The side of a square of the editor's grid.",
                                                      .unit = "px",
                                                      .range = {1, 100'000},
                                                      .topic = Topic::Hidden,
                                                      .editorOnly = true}),
        row<&WorldSettings::camera, WorldSettings>(
            {.name = "Camera",
             .help = "Moves the view of every Layer that is not Fixed.",
             .unit = "px",
             .range = range::coordinate,
             .topic = Topic::Camera}),
        row<&WorldSettings::zoom, WorldSettings>({.name = "Zoom",
                                                  .help = "Magnifies every Layer that is not Fixed.",
                                                  .range = range::positive,
                                                  .topic = Topic::Camera}),
        row<&WorldSettings::cameraTarget, WorldSettings>({.name = "CameraTarget",
                                                          .help = "A Body that the view follows.",
                                                          .label = "Target",
                                                          .topic = Topic::Camera}),
        row<&WorldSettings::cameraLag, WorldSettings>(
            {.name = "CameraLag",
             .help = "The time in which the view closes 63% of the way to its target.",
             .label = "Lag",
             .unit = "s",
             .range = range::notNegative,
             .topic = Topic::Camera}),
        row<&WorldSettings::cameraBounds, WorldSettings>({.name = "CameraBounds",
                                                          .help = "A box that the view stays inside.",
                                                          .label = "Bounds",
                                                          .unit = "px",
                                                          .range = range::coordinate,
                                                          .topic = Topic::Camera}),
        row<&WorldSettings::areaSize, WorldSettings>(
            {.name = "AreaSize",
             .help = "The side of the squares in which a streamed world is loaded.",
             .unit = "px",
             .range = {100, range::span.most},
             .topic = Topic::Streaming,
             .isFixedInRun = true}),
        row<&WorldSettings::actionRange, WorldSettings>(
            {.name = "ActionRange",
             .help = "Only the Areas this near to the middle of the view are loaded. 0 loads everything.",
             .unit = "px",
             .range = range::span,
             .topic = Topic::Streaming,
             .isFixedInRun = true}),
    };
    return table;
}

} // namespace orb

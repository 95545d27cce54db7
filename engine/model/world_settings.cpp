#include "engine/model/world_settings.h"

#include "engine/model/table_row.h"

namespace orb {

const Layer* WorldSettings::layerOf(Id space) const {
    const auto found = std::ranges::find(layers, space, &Layer::space);
    return found == layers.end() ? nullptr : &*found;
}

Layer* WorldSettings::layerOf(Id space) {
    const auto found = std::ranges::find(layers, space, &Layer::space);
    return found == layers.end() ? nullptr : &*found;
}

const Table<Layer>& tableOf(const Layer& /*layer*/) {
    static const Table<Layer> table{
        row<&Layer::name, Layer>({.name = "Name", .help = "For people and queries."}),
        row<&Layer::visible, Layer>(
            {.name = "Visible", .help = "Off hides the Layer, in the game too. Physics goes on."}),
        row<&Layer::locked, Layer>({.name = "Locked",
                                    .help = "On keeps the Layer from being clicked or drawn on.",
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
        row<&WorldSettings::name, WorldSettings>({.name = "Name", .help = "The level's title."}),
        row<&WorldSettings::resolution, WorldSettings>({.name = "Resolution",
                                                        .help = "The size of the game's picture.",
                                                        .unit = "px",
                                                        .range = {1, limits::coordinate}}),
        row<&WorldSettings::background, WorldSettings>(
            {.name = "Background", .help = "The colour behind every Layer.", .range = range::fraction}),
        row<&WorldSettings::camera, WorldSettings>({.name = "Camera",
                                                    .help = "Moves the view of every Layer.",
                                                    .unit = "px",
                                                    .range = range::coordinate}),
        row<&WorldSettings::zoom, WorldSettings>(
            {.name = "Zoom", .help = "Magnifies the view of every Layer.", .range = range::positive}),
    };
    return table;
}

} // namespace orb

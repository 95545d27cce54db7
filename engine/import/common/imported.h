#pragma once

#include "engine/project/assets.h"

namespace orb {

/// What a layer of another editor's level does in a run.
enum class LayerRole { Solid, Trigger, Picture };
inline constexpr std::array<std::string_view, 3> layerRoleNames{"solid", "trigger", "picture"};

struct ImportOptions {
    std::map<std::string, LayerRole>
        roles;         ///< By the layer's name, in place of what the import would choose.
    std::string level; ///< Of a file with several levels, the only one to take.
};

struct LayerChoice {
    std::string layer;
    LayerRole role = LayerRole::Picture;
    std::string reason; ///< Completes "it is solid, because".

    bool operator==(const LayerChoice&) const = default;
};

/// A tileset or an image that the worlds need, and that is not on the disk yet.
struct ImportedFile {
    fs::path file;
    std::string bytes;
};

struct Imported {
    std::vector<World> worlds; ///< One for each level, under that level's Name. They find the new tilesets.
    std::vector<ImportedFile> files;
    std::vector<LayerChoice> choices;
    std::vector<std::string> warnings; ///< Such as what was left out, a line for each kind, with names.
};

} // namespace orb

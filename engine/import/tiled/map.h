#pragma once

#include "engine/import/common/source_level.h"
#include "engine/import/tiled/tilesets.h"

namespace orb::importing {

/// Takes a map in TMX or in JSON.
void readTiledMap(const std::string& bytes, const fs::path& file, Builder& builder);
/// Takes a `.world` file. Its maps become one level, each at its place.
void readTiledWorld(const std::string& bytes, const fs::path& file, Builder& builder);

/// Reads maps that share their tilesets and their project.
class TiledMaps {
public:
    TiledMaps(const fs::path& folder, Builder& builder)
        : builder_(builder), properties_(folder, files_, builder), tilesets_(files_, properties_, builder) {}

    /// `name` names the file in messages, unless it is the one that is imported. The map's top left corner
    /// goes to `place`.
    SourceLevel read(const std::string& bytes, const fs::path& file, const std::string& name, Vec2 place);

private:
    Builder& builder_;
    TiledFiles files_;
    PropertyReader properties_;
    TilesetReader tilesets_;
    std::size_t cellsLeft_ = limits::cellsInTileMap; ///< How many more cells the maps may unpack.
};

} // namespace orb::importing

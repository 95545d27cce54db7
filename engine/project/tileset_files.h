#pragma once

#include "engine/model/tiles/tilesets.h"
#include "engine/project/assets.h"

namespace orb {

inline constexpr std::string_view tilesetSuffix = ".tileset.xml";
inline constexpr std::string_view tilesetFolder = "tilesets";

/// Reads the tileset at a world's `path`, with its images measured and its paths made to suit `assets`.
TilesetFile loadTileset(const Assets& assets, const std::string& path);
std::shared_ptr<const Tilesets> tilesetsIn(const Assets& assets);

/// Returns the bytes of a tileset whose paths suit `assets`, for saving as `file`.
std::string tilesetBytesFor(Tileset tileset, const Assets& assets, const fs::path& file);

/// Where new tilesets go: a project has a folder for them, and elsewhere they lie beside the world.
fs::path folderForTilesets(const fs::path& root);

/// The paths of the world's tilesets, whether or not the files exist.
std::set<std::string> tilesetPathsOf(const World& world);

void mapPaths(Tileset& tileset, const PathMap& map);

} // namespace orb

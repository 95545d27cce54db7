#include "engine/project/tileset_files.h"

#include "engine/model/values/text.h"
#include "engine/project/image_header.h"
#include "engine/project/project.h"
#include "engine/xml/tileset_file.h"

namespace orb {
namespace {

/// A tileset's paths are looked for from its own project first, as a prefab's are.
Assets assetsOfTileset(const Asset& tileset, const Assets& host) {
    return {tileset.isBuiltIn ? host.root : rootFolderOf(tileset.file), host.builtIn};
}

void measureImages(Tileset& tileset, const Assets& assets) {
    if (!tileset.image.empty()) {
        tileset.fitSheet(imageSizeOf(assets, tileset.image));
    }
    for (Tile& tile : std::views::values(tileset.tiles)) {
        const Vec2 size = tile.image.empty() || tile.region ? Vec2{} : imageSizeOf(assets, tile.image);
        if (size != Vec2{}) {
            tile.region = {0, 0, size.x, size.y};
        }
    }
}

} // namespace

TilesetFile loadTileset(const Assets& assets, const std::string& path) {
    const std::optional<Asset> asset = path.empty() ? std::nullopt : assets.find(path);
    if (!asset) {
        return {.problems = {{.message = path.empty()
                                             ? "it names no tileset"
                                             : fmt::format("the tileset {} is missing", inQuotes(path))}}};
    }
    const Result<std::string> bytes = readFile(asset->file);
    TilesetFile file = bytes ? readTileset(*bytes) : TilesetFile{.problems = {{.message = bytes.error()}}};
    for (Problem& problem : file.problems) {
        problem.file = asset->file.string();
    }
    mapPaths(file.tileset, rebasing(assetsOfTileset(*asset, assets), assets));
    measureImages(file.tileset, assets);
    return file;
}

std::shared_ptr<const Tilesets> tilesetsIn(const Assets& assets) {
    return std::make_shared<const Tilesets>(
        [assets](const std::string& path) { return loadTileset(assets, path); });
}

std::string tilesetBytesFor(Tileset tileset, const Assets& assets, const fs::path& file) {
    mapPaths(tileset, rebasing(assets, assetsOfTileset({file}, assets)));
    return writeTileset(tileset);
}

fs::path folderForTilesets(const fs::path& root) {
    return isFile(root / projectFileName) ? root / tilesetFolder : root;
}

std::set<std::string> tilesetPathsOf(const World& world) {
    std::set<std::string> paths;
    for (const ElementPtr& element : world.elements()) {
        if (const auto* map = std::get_if<TileMap>(&element->data); map != nullptr && !map->tileset.empty()) {
            paths.insert(map->tileset);
        }
    }
    return paths;
}

void mapPaths(Tileset& tileset, const PathMap& map) {
    const auto replace = [&](std::string& path) { path = path.empty() ? path : map(path); };
    replace(tileset.image);
    for (Tile& tile : std::views::values(tileset.tiles)) {
        replace(tile.image);
    }
}

} // namespace orb

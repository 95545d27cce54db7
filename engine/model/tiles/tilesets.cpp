#include "engine/model/tiles/tilesets.h"

namespace orb {

const TilesetFile& Tilesets::at(const std::string& path) const {
    const std::scoped_lock lock(mutex_);
    const auto found = known_.find(path);
    return found != known_.end() ? found->second : known_.emplace(path, reader_(path)).first->second;
}

bool Tilesets::agreesWith(const Tilesets& other) const {
    const std::scoped_lock lock(mutex_);
    return this == &other || std::ranges::all_of(known_, [&](const auto& entry) {
               return other.at(entry.first) == entry.second;
           });
}

const TilesetFile& tilesetAt(const WorldSettings& settings, const std::string& path) {
    static const TilesetFile missing;
    return settings.tilesets ? settings.tilesets->at(path) : missing;
}

std::set<std::string> imagesOf(const Tileset& tileset) {
    std::set<std::string> images{tileset.image};
    for (const Tile& tile : std::views::values(tileset.tiles)) {
        images.insert(tile.image);
    }
    images.erase("");
    return images;
}

} // namespace orb

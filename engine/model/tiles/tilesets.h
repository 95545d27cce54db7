#pragma once

#include "engine/model/elements/tileset.h"
#include "engine/model/world/problem.h"

#include <functional>
#include <mutex>

namespace orb {

/// A tileset's file, as far as it could be read.
struct TilesetFile {
    Tileset tileset; ///< Has no tiles if the file is missing or broken.
    bool isRead = false;
    Problems problems;

    bool operator==(const TilesetFile&) const = default;
};

/// The tilesets that a world's paths lead to. Each is read once, when it is first asked for, so an answer
/// never changes. Any thread may ask.
class Tilesets {
public:
    using Reader = std::function<TilesetFile(const std::string& path)>;

    explicit Tilesets(Reader reader) : reader_(std::move(reader)) {}

    /// The reference lasts as long as this object.
    const TilesetFile& at(const std::string& path) const;

    /// Whether `other` gives the same for every path that this has been asked for.
    bool agreesWith(const Tilesets& other) const;

private:
    Reader reader_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, TilesetFile> known_;
};

/// The reference lasts as long as `settings.tilesets`.
const TilesetFile& tilesetAt(const WorldSettings& settings, const std::string& path);

/// The paths of the images that a tileset shows, each once.
std::set<std::string> imagesOf(const Tileset& tileset);

} // namespace orb

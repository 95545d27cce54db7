#pragma once

#include "engine/import/tiled/contours.h"

namespace orb::importing {

/// One of Tiled's tilesets, as one of ours. A tile's number is its ID plus 1.
struct SourceTileset {
    Tag tag;
    Tileset tileset;
    std::map<int, std::vector<Element>> shapes; ///< The collision shapes as they were drawn, by number.
    std::set<int> flagged;                      ///< The tiles that say by a property whether they are solid.
    bool hasOwnCollision = false;               ///< If not, any outlines were traced from slopes in the art.
    std::string path;                           ///< Blank until its file has been made.
};

/// Converts each tileset once, however many maps and templates use it.
class TilesetReader {
public:
    TilesetReader(TiledFiles& files, PropertyReader& properties, Builder& builder)
        : files_(files), properties_(properties), builder_(builder) {}

    struct Found {
        SourceTileset* source = nullptr;
        PlacedTile tile;
    };

    /// Finds a tile among the tilesets of a map or a template. If none has it, it is listed as left out.
    Found find(const Tag& holder, std::uint32_t gid);

    /// Makes the tileset's file if that has not been done.
    const std::string& pathOf(SourceTileset& source);

    /// Returns the path of an `image` tag's picture. One with a colour key, or with its data in the tag, is
    /// written as a new file.
    std::string pathOfImage(const Tag& image);
    /// The size of the image, or the size that the tag states if it cannot be read.
    Vec2 sizeOfImage(const Tag& image);

private:
    SourceTileset convert(const Tag& tag);
    void readTile(SourceTileset& source, const Tag& tag);
    void readCollision(SourceTileset& source, Tile& tile, const Tag& group);
    std::optional<Points> slopeOf(const Tileset& tileset, int number);

    TiledFiles& files_;
    PropertyReader& properties_;
    Builder& builder_;
    std::map<Tag, SourceTileset> tilesets_;
    std::map<Tag, std::map<std::uint32_t, SourceTileset*>> byFirstGid_; ///< For each holder.
    std::map<Tag, std::string> imagePaths_;
};

} // namespace orb::importing

#pragma once

#include "engine/geometry/transform.h"
#include "engine/import/tiled/files.h"

namespace orb::importing {

/// One tile of a tileset.
struct TileKind {
    Tag tag; ///< Empty if the tileset has no entry for this tile.
    Tag tileset;
    Sprite look;
    Vec2 size;
    Vec2 offset;
    std::string title; ///< Names the tile in messages.
};

/// The flip flags in the top bits of a gid.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false; ///< On a hexagonal map, a turn of 60°.
    bool third = false;    ///< On a hexagonal map, a turn of 120°.

    static Flips of(std::uint32_t gid) {
        return {(gid >> 31U) != 0, (gid >> 30U & 1U) != 0, (gid >> 29U & 1U) != 0, (gid >> 28U & 1U) != 0};
    }
};

/// The tilesets of a map or of a template.
class Tilesets {
public:
    Tilesets(const Tag& holder, TiledFiles& files, Builder& builder);

    /// Returns null if no tileset has the tile, and lists the tile as left out.
    const TileKind* find(std::uint32_t gid);

private:
    struct Tileset {
        Tag tag;
        std::map<int, Tag> tiles;
    };

    std::optional<TileKind> read(const Tileset& tileset, int id);
    /// Gives `kind` the image and region of tile `id`. Returns false if there is no such tile.
    bool show(TileKind& kind, const Tileset& tileset, int id);
    void animate(TileKind& kind, const Tileset& tileset);

    Builder& builder_;
    std::map<std::uint32_t, Tileset> tilesets_; ///< By first gid.
    std::unordered_map<std::uint32_t, std::optional<TileKind>> kinds_;
};

/// The size of the image file, or the size that the tag states if the file cannot be read.
Vec2 sizeOfImage(const Tag& image);
/// Returns the image's path for the new world. A transparent colour or embedded data is listed as left out.
std::string textureOf(const Tag& image, Builder& builder);

} // namespace orb::importing

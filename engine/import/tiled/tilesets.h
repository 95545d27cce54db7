#pragma once

#include "engine/geometry/transform.h"
#include "engine/import/tiled/files.h"

namespace orb::importing {

/// One tile of a tileset.
struct TileKind {
    Tag tag; ///< Empty if the tileset says nothing of it.
    Tag tileset;
    Sprite look;
    Vec2 size;
    Vec2 offset;
    std::string title; ///< For messages.
};

/// What a gid says besides its tile.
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

    /// Null, and listed as left out, if no tileset has it.
    const TileKind* find(std::uint32_t gid);

private:
    struct Tileset {
        Tag tag;
        std::map<int, Tag> tiles;
    };

    std::optional<TileKind> read(const Tileset& tileset, int id);
    /// Gives it the image and the region of a tile, and says whether there is such a tile.
    bool show(TileKind& kind, const Tileset& tileset, int id);
    void animate(TileKind& kind, const Tileset& tileset);

    Builder& builder_;
    std::map<std::uint32_t, Tileset> tilesets_; ///< By first gid.
    std::unordered_map<std::uint32_t, std::optional<TileKind>> kinds_;
};

/// As the file is, or else as the tag says.
Vec2 sizeOfImage(const Tag& image);
/// Its path for the world. What else the tag asks for is listed as left out.
std::string textureOf(const Tag& image, Builder& builder);

} // namespace orb::importing

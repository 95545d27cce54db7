#pragma once

#include "engine/model/elements/custom_property.h"

#include <map>

namespace orb {

/// The eight neighbours of a cell as bits, clockwise from above.
namespace joins {

inline constexpr std::array<std::string_view, 8> names{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
inline constexpr int n = 1;
inline constexpr int ne = 2;
inline constexpr int e = 4;
inline constexpr int se = 8;
inline constexpr int s = 16;
inline constexpr int sw = 32;
inline constexpr int w = 64;
inline constexpr int nw = 128;
inline constexpr int all = 255;

} // namespace joins

/// The part that a tile plays in a slope. Up and Down are as one walks to the right.
enum class Slope { None, Up, Down, UnderUp, UnderDown };

/// How a tile of another size than its cell is drawn.
enum class TileFit { Natural, Stretch, Inside };

struct TileOutline {
    static constexpr std::string_view tag = "Outline";

    Points points; ///< In texels, from the tile's top left corner.
    bool isOpen = false;
    bool sensor = false;
    Markup markup;

    bool operator==(const TileOutline&) const = default;
};

struct TileFrame {
    static constexpr std::string_view tag = "Frame";

    int tile = 1;
    double seconds = 0.1;
    Markup markup;

    bool operator==(const TileFrame&) const = default;
};

/// What a tileset says of one tile.
struct Tile {
    static constexpr std::string_view tag = "Tile";

    int number = 1;
    std::string image;
    std::optional<Region> region;
    Vec2 offset;
    std::string className;
    std::string material;
    std::optional<double> friction;
    std::optional<double> elasticity;
    bool sensor = false;
    bool oneWay = false;
    std::string terrain;
    int joins = 0;
    Slope slope = Slope::None;
    double chance = 1;
    std::vector<TileOutline> outlines;
    std::vector<TileFrame> frames;
    std::vector<CustomProperty> properties;
    Markup markup;

    bool operator==(const Tile&) const = default;

    /// Whether a game may care which cell of this tile is touched. Such a cell is a contact of its own.
    bool isToldApart() const { return sensor || !className.empty() || !properties.empty(); }
};

struct Terrain {
    static constexpr std::string_view tag = "Terrain";

    std::string name;
    std::string over;
    Markup markup;

    bool operator==(const Terrain&) const = default;
};

/// A part of an image. `image` lasts as long as the tileset.
struct TilePicture {
    const std::string* image;
    Region region;
};

/// What a `*.tileset.xml` says. Tiles are numbered from 1, along the rows of the sheet.
struct Tileset {
    static constexpr std::string_view tag = "Tileset";

    int version = formatVersion;
    std::string image;
    Vec2 tileSize{32, 32};
    int columns = 0;
    double margin = 0;
    double spacing = 0;
    Vec2 offset;
    TileFit fit = TileFit::Natural;
    bool smooth = true;
    std::vector<Terrain> terrains;
    std::map<int, Tile> tiles; ///< By number. A tile of the sheet with only defaults needs no entry.
    Markup markup;
    int rows = 0; ///< Follows from the image, and is not saved. It is 0 if the image cannot be read.

    bool operator==(const Tileset&) const = default;

    /// Sets `rows`, and `columns` if that is 0, for a sheet of this size in texels.
    void fitSheet(Vec2 size);

    /// Whether the number stands for a picture.
    bool has(int number) const;
    /// All the numbers for which `has` holds, in order.
    std::vector<int> numbers() const;

    /// Returns a Tile with every default if there is no entry.
    const Tile& tile(int number) const;
    /// Adds an entry if there is none.
    Tile& editTile(int number);

    TilePicture pictureOf(int number) const;
    Vec2 sizeOf(int number) const;
    /// The tile whose picture shows in place of an animated tile at a time.
    int shownAt(int number, double seconds) const;
};

/// Whether tiles of this size are likely to be pixel art, which is drawn sharp.
constexpr bool isPixelArt(Vec2 tileSize) {
    return tileSize.x <= 48;
}

const Table<Tileset>& tableOf(const Tileset& tileset);
const Table<Terrain>& tableOf(const Terrain& terrain);
const Table<Tile>& tableOf(const Tile& tile);
const Table<TileOutline>& tableOf(const TileOutline& outline);
const Table<TileFrame>& tableOf(const TileFrame& frame);

} // namespace orb

#include "engine/model/elements/tileset.h"

#include "engine/model/elements/table_row.h"

#include <numeric>

namespace orb {
namespace {

constexpr Range tileNumbers{1, limits::tileNumber};
constexpr Range texelOffsets{-limits::textureSide, limits::textureSide};
constexpr Range texelCounts{0, limits::textureSide};

int sheetCountOf(const Tileset& tileset) {
    return std::min(tileset.columns * tileset.rows, limits::tileNumber);
}

} // namespace

void Tileset::fitSheet(Vec2 size) {
    const auto fitting = [&](double extent, double side) {
        return static_cast<int>(std::max(0.0, (extent - margin + spacing) / (side + spacing)));
    };
    columns = columns > 0 ? columns : fitting(size.x, tileSize.x);
    rows = fitting(size.y, tileSize.y);
}

bool Tileset::has(int number) const {
    const bool isOnSheet = !image.empty() && (rows == 0 || number <= sheetCountOf(*this));
    return number >= 1 && (isOnSheet || tile(number).region || !tile(number).image.empty());
}

std::vector<int> Tileset::numbers() const {
    std::vector<int> all(static_cast<std::size_t>(sheetCountOf(*this)));
    std::iota(all.begin(), all.end(), 1);
    for (const auto& [number, entry] : tiles) {
        if (number > sheetCountOf(*this) && has(number)) {
            all.push_back(number);
        }
    }
    return all;
}

const Tile& Tileset::tile(int number) const {
    static const Tile plain;
    const auto found = tiles.find(number);
    return found == tiles.end() ? plain : found->second;
}

Tile& Tileset::editTile(int number) {
    return tiles.try_emplace(number, Tile{.number = number}).first->second;
}

TilePicture Tileset::pictureOf(int number) const {
    const Tile& entry = tile(number);
    if (entry.region || !entry.image.empty()) {
        return {entry.image.empty() ? &image : &entry.image,
                entry.region.value_or(Region{0, 0, tileSize.x, tileSize.y})};
    }
    const auto [row, column] = std::div(number - 1, std::max(columns, 1));
    return {&image,
            {margin + column * (tileSize.x + spacing), margin + row * (tileSize.y + spacing), tileSize.x,
             tileSize.y}};
}

Vec2 Tileset::sizeOf(int number) const {
    const std::optional<Region>& region = tile(number).region;
    return region ? Vec2{region->width, region->height} : tileSize;
}

int Tileset::shownAt(int number, double seconds) const {
    const std::vector<TileFrame>& frames = tile(number).frames;
    double round = 0;
    for (const TileFrame& frame : frames) {
        round += frame.seconds;
    }
    // The nudge keeps a frame that is due at this very step from being late through rounding.
    double left = frames.empty() ? 0 : std::fmod(seconds + 1e-6, round);
    for (const TileFrame& frame : frames) {
        left -= frame.seconds;
        if (left < 0) {
            return frame.tile;
        }
    }
    return number;
}

const Table<Tileset>& tableOf(const Tileset& /*tileset*/) {
    static constexpr std::array<std::string_view, 3> fits{"Natural", "Stretch", "Inside"};
    static const Table<Tileset> table{
        row<&Tileset::version, Tileset>({.name = "Version",
                                         .help = "The version of the file format.",
                                         .range = {1, formatVersion},
                                         .saving = Saving::Always}),
        row<&Tileset::image, Tileset>(
            {.name = "Image", .help = "The sheet, relative to the project.", .spelling = ValueKind::Image}),
        row<&Tileset::tileSize, Tileset>({.name = "TileSize",
                                          .help = "The size of a tile on the sheet.",
                                          .unit = "texels",
                                          .range = {1, limits::textureSide},
                                          .saving = Saving::Always}),
        row<&Tileset::columns, Tileset>(
            {.name = "Columns",
             .help = "The tiles in a row, which keeps their numbers if the sheet grows. 0 is as many as fit.",
             .range = texelCounts}),
        row<&Tileset::margin, Tileset>({.name = "Margin",
                                        .help = "The room before the first tile.",
                                        .unit = "texels",
                                        .range = texelCounts}),
        row<&Tileset::spacing, Tileset>(
            {.name = "Spacing", .help = "The room between tiles.", .unit = "texels", .range = texelCounts}),
        row<&Tileset::offset, Tileset>({.name = "Offset",
                                        .help = "Moves every tile from its cell's bottom left corner.",
                                        .unit = "texels",
                                        .range = texelOffsets}),
        row<&Tileset::fit, Tileset>(
            {.name = "Fit",
             .help = "Whether a tile keeps its size, is stretched to its cell, or is scaled to fit inside.",
             .choices = fits}),
        row<&Tileset::smooth, Tileset>(
            {.name = "Smooth", .help = "Off shows each texel as a sharp square, for pixel art."}),
    };
    return table;
}

const Table<Terrain>& tableOf(const Terrain& /*terrain*/) {
    static const Table<Terrain> table{
        row<&Terrain::name, Terrain>({.name = "Name",
                                      .help = "Its tiles and scripts call it by this.",
                                      .saving = Saving::Always,
                                      .spelling = ValueKind::Key}),
        row<&Terrain::over, Terrain>(
            {.name = "Over",
             .help = "The terrain that its edges are drawn on, which therefore shows no edge beside it.",
             .spelling = ValueKind::Key}),
    };
    return table;
}

const Table<Tile>& tableOf(const Tile& /*tile*/) {
    static constexpr std::array<std::string_view, 5> slopes{"None", "Up", "Down", "UnderUp", "UnderDown"};
    static const Table<Tile> table{
        row<&Tile::number, Tile>({.name = "Number",
                                  .help = "Counted from 1 along the rows of the sheet.",
                                  .range = tileNumbers,
                                  .saving = Saving::Always}),
        row<&Tile::image, Tile>(
            {.name = "Image", .help = "Its own image, in place of the sheet.", .spelling = ValueKind::Image}),
        row<&Tile::region, Tile>(
            {.name = "Region",
             .help = "Its part of the image. Unset, its place on the sheet, or all of its own image.",
             .unit = "texels",
             .range = texelCounts}),
        row<&Tile::offset, Tile>({.name = "Offset",
                                  .help = "Adds to the tileset's Offset.",
                                  .unit = "texels",
                                  .range = texelOffsets}),
        row<&Tile::className, Tile>(
            {.name = "Class", .help = "What it is, for a contact to report.", .spelling = ValueKind::Key}),
        row<&Tile::material, Tile>(
            {.name = "Material", .help = "In place of the TileMap's.", .spelling = ValueKind::Material}),
        row<&Tile::friction, Tile>(
            {.name = "Friction", .help = "In place of any Material's.", .range = range::notNegative}),
        row<&Tile::elasticity, Tile>(
            {.name = "Elasticity", .help = "In place of any Material's.", .range = range::notNegative}),
        row<&Tile::sensor, Tile>({.name = "Sensor", .help = "Blocks nothing, but reports what overlaps it."}),
        row<&Tile::oneWay, Tile>({.name = "OneWay", .help = "Solid only from above."}),
        row<&Tile::terrain, Tile>(
            {.name = "Terrain", .help = "The terrain that it is a part of.", .spelling = ValueKind::Key}),
        row<&Tile::joins, Tile>({.name = "Joins",
                                 .help = "The neighbours that its terrain goes on into.",
                                 .choices = joins::names,
                                 .spelling = ValueKind::Choices}),
        row<&Tile::slope, Tile>({.name = "Slope",
                                 .help = "A slope as one walks to the right, or the tile under one.",
                                 .choices = slopes}),
        row<&Tile::chance, Tile>(
            {.name = "Chance", .help = "How often it is chosen among its variants.", .range = {0, 1000}}),
    };
    return table;
}

const Table<TileOutline>& tableOf(const TileOutline& /*outline*/) {
    static const Table<TileOutline> table{
        row<&TileOutline::points, TileOutline>({.name = "Points",
                                                .help = "Its corners, from the tile's top left.",
                                                .unit = "texels",
                                                .range = texelOffsets,
                                                .saving = Saving::Always}),
        row<&TileOutline::isOpen, TileOutline>({.name = "Open", .help = "A line, with nothing inside."}),
        row<&TileOutline::sensor, TileOutline>({.name = "Sensor", .help = "This outline alone is a Sensor."}),
    };
    return table;
}

const Table<TileFrame>& tableOf(const TileFrame& /*frame*/) {
    static const Table<TileFrame> table{
        row<&TileFrame::tile, TileFrame>({.name = "Tile",
                                          .help = "The tile whose picture shows.",
                                          .range = tileNumbers,
                                          .saving = Saving::Always}),
        row<&TileFrame::seconds, TileFrame>({.name = "Seconds",
                                             .help = "How long it shows.",
                                             .unit = "s",
                                             .range = {0, 1'000'000, true},
                                             .saving = Saving::Always}),
    };
    return table;
}

} // namespace orb

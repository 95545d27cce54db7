#include "engine/model/tiles/tile_geometry.h"

namespace orb {
namespace {

/// The linear map of a tile's flips, about its middle.
Transform flipMap(unsigned flips, bool isHexagonal) {
    const auto has = [&](unsigned bit) { return (flips & bit) != 0; };
    const Vec2 mirror{has(flip::horizontal) ? -1.0 : 1.0, has(flip::vertical) ? -1.0 : 1.0};
    if (isHexagonal) {
        return Transform::pose({}, (has(flip::diagonal) ? 60 : 0) + (has(flip::third) ? 120 : 0), mirror);
    }
    return Transform::scaling(mirror) * (has(flip::diagonal) ? Transform{{0, 1}, {1, 0}, {}} : Transform());
}

} // namespace

TileGeometry::TileGeometry(const TileMap& given, const Tileset& tiles)
    : map(given), tileset(tiles),
      layout{given.layout, given.cellSize.value_or(tiles.tileSize), given.hexSide} {
}

Transform TileGeometry::frameOf(Cell cell, PlacedTile tile) const {
    const Rect box = layout.boxOf(cell);
    const Vec2 size = tileset.sizeOf(tile.number());
    Vec2 room = size;
    Vec2 scale{1, 1};
    if (tileset.fit != TileFit::Natural && size.x > 0 && size.y > 0) {
        room = layout.size;
        scale = {room.x / size.x, room.y / size.y};
        scale = tileset.fit == TileFit::Inside ? Vec2{1, 1} * std::min(scale.x, scale.y) : scale;
    }
    if ((tile.flips() & flip::diagonal) != 0 && !layout.isHexagonal()) {
        std::swap(room.x, room.y);
    }
    const Vec2 offset = scaled(tileset.offset + tileset.tile(tile.number()).offset, scale);
    return Transform::translation(box.at({0, 1}) + offset + Vec2{room.x, -room.y} / 2) *
           flipMap(tile.flips(), layout.isHexagonal()) * Transform::scaling(scale) *
           Transform::translation(-size / 2);
}

double TileGeometry::overhang() const {
    const Rect box = layout.boxOf(Cell{});
    Rect reach = box;
    const auto include = [&](int number, const std::vector<TileOutline>& outlines) {
        Rect own = Rect::between({}, tileset.sizeOf(number));
        for (const TileOutline& outline : outlines) {
            own.include(boundsOf(outline.points));
        }
        for (const unsigned flips : {0U, flip::horizontal | flip::vertical}) {
            reach.include(frameOf({}, PlacedTile(number, flips)).bounds(own.corners()));
            reach.include(frameOf({}, PlacedTile(number, flips | flip::diagonal)).bounds(own.corners()));
        }
    };
    include(limits::tileNumber + 1, {}); // It stands for every tile that has no entry.
    const Rect usual = Rect::between({}, tileset.tileSize);
    for (const auto& [number, tile] : tileset.tiles) {
        const auto isInside = [&](const TileOutline& each) { return usual.contains(boundsOf(each.points)); };
        if (tile.region || tile.offset != Vec2{} || !std::ranges::all_of(tile.outlines, isInside)) {
            include(number, tile.outlines);
        }
    }
    return std::max(
        {box.left - reach.left, box.top - reach.top, reach.right - box.right, reach.bottom - box.bottom});
}

Rect TileGeometry::bounds() const {
    return map.cells.isEmpty() ? layout.boxOf(Cell{}) : layout.boxOf(map.cells.bounds()).grown(overhang());
}

Transform tileMapFrame(const Element& element) {
    const auto& map = element.as<TileMap>();
    return Transform::pose(element.position, map.rotation, map.scale);
}

unsigned combinedFlips(unsigned flips, unsigned more) {
    const Transform both = flipMap(more, false) * flipMap(flips, false);
    unsigned found = 0;
    while (flipMap(found, false) != both) {
        ++found;
    }
    return found;
}

CellBox cellsShownIn(const TileGeometry& geometry, const Rect& area) {
    return geometry.layout.cellsUnder(area.grown(geometry.overhang())).within(geometry.map.cells.bounds());
}

std::vector<ShownTile> shownTiles(const TileGeometry& geometry, const CellBox& cells, double seconds) {
    const Tileset& tileset = geometry.tileset;
    std::vector<ShownTile> tiles;
    geometry.map.cells.forEachIn(cells, [&](Cell cell, PlacedTile tile) {
        const int number = tileset.shownAt(tile.number(), seconds);
        if (tileset.has(number)) {
            tiles.push_back({cell, tileset.pictureOf(number),
                             geometry.frameOf(cell, PlacedTile(number, tile.flips())),
                             !tileset.tile(tile.number()).frames.empty()});
        }
    });
    if (!geometry.layout.isSquare() || geometry.overhang() > 0) {
        const TileOrder order = geometry.map.order;
        const Vec2 way{order >= TileOrder::LeftDown ? -1.0 : 1.0,
                       order == TileOrder::RightUp || order == TileOrder::LeftUp ? -1.0 : 1.0};
        std::ranges::sort(tiles, {}, [&](const ShownTile& tile) {
            const Vec2 corner = scaled(geometry.layout.boxOf(tile.cell).topLeft(), way);
            return std::pair(corner.y, corner.x);
        });
    }
    return tiles;
}

} // namespace orb

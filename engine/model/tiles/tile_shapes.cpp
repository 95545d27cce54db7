#include "engine/model/tiles/tile_shapes.h"

#include "engine/geometry/polygon.h"

namespace orb {
namespace {

/// Makes the Shapes of one chunk. Plain tiles that fill their square cells are merged into boxes.
class ChunkShaper {
public:
    ChunkShaper(const World& world, const Element& map)
        : physics_(world.settings.physics), map_(map.as<TileMap>()), geometry_(world, map_),
          toBody_(tileMapFrame(map)), material_(map_.material) {
        if (material_.empty()) {
            const auto* body = std::get_if<Body>(&world.at(map.parent).data);
            material_ = body != nullptr && body->isDynamic() ? "Wood" : "Ground";
        }
    }

    std::vector<TileShape> shape(const CellBox& chunk) {
        map_.cells.forEachIn(chunk, [&](Cell cell, PlacedTile tile) { addCell(cell, tile); });
        for (const Block& block : blocks_) {
            const std::array corners = geometry_.layout.boxOf(block.cells).corners();
            add({{corners.begin(), corners.end()}}, *block.tile, block.cells, 0);
        }
        return std::move(shapes_);
    }

private:
    struct Block {
        CellBox cells;
        const Tile* tile;
    };

    static bool areAlike(const Tile& a, const Tile& b) {
        return std::tie(a.material, a.friction, a.elasticity, a.oneWay) ==
               std::tie(b.material, b.friction, b.elasticity, b.oneWay);
    }

    bool fillsCell(const std::vector<TileOutline>& outlines, Cell cell) const {
        const Rect box = geometry_.layout.boxOf(cell);
        return geometry_.layout.isSquare() && outlines.size() == 1 && !outlines[0].isOpen &&
               !outlines[0].sensor && std::ranges::is_permutation(outlines[0].points, box.corners());
    }

    void addCell(Cell cell, PlacedTile placed) {
        const Tile& tile = geometry_.tileset.tile(placed.number());
        const std::vector<TileOutline> outlines = outlinesAt(geometry_, cell, placed);
        const bool isToldApart =
            tile.isToldApart() || map_.sensor || std::ranges::any_of(outlines, &TileOutline::sensor);
        if (!isToldApart && fillsCell(outlines, cell)) {
            addToBlocks(cell, tile);
            return;
        }
        for (const TileOutline& outline : outlines) {
            add(outline, tile, {cell, cell}, isToldApart ? placed.number() : 0);
        }
    }

    /// Cells come row by row. A run joins the block above it as soon as the two are equally wide, except that
    /// each row of one-way tiles is a ledge of its own.
    void addToBlocks(Cell cell, const Tile& tile) {
        if (!blocks_.empty() && blocks_.back().cells.height() == 1 &&
            blocks_.back().cells.last + Cell{1, 0} == cell && areAlike(*blocks_.back().tile, tile)) {
            ++blocks_.back().cells.last.x;
        } else {
            blocks_.push_back({{cell, cell}, &tile});
        }
        const CellBox run = blocks_.back().cells;
        const auto above = std::ranges::find_if(blocks_, [&](const Block& block) {
            return block.cells.first.x == run.first.x && block.cells.last + Cell{0, 1} == run.last &&
                   areAlike(*block.tile, tile);
        });
        if (above != blocks_.end() && !tile.oneWay && !map_.oneWay) {
            above->cells.last = run.last;
            blocks_.pop_back();
        }
    }

    void add(const TileOutline& outline, const Tile& tile, const CellBox& cells, int number) {
        Shape shape{.type = outline.isOpen ? ShapeType::Chain : ShapeType::Polygon,
                    .points = toBody_.map(outline.points),
                    .material = tile.material.empty() ? material_ : tile.material,
                    .friction = 1,
                    .sensor = outline.sensor || tile.sensor || map_.sensor,
                    .oneWay = tile.oneWay || map_.oneWay,
                    .collisionGroup = map_.collisionGroup,
                    .collisionLayers = map_.collisionLayers,
                    .collisionMask = map_.collisionMask};
        if (tile.friction || tile.elasticity) {
            const Surface usual = surfaceOf(physics_, shape);
            shape.material.clear();
            shape.friction = tile.friction.value_or(usual.friction);
            shape.elasticity = tile.elasticity.value_or(usual.elasticity);
        }
        if (!outline.isOpen) {
            makeClockwise(shape.points);
        }
        shapes_.push_back({std::move(shape), cells, number});
    }

    const PhysicsBlock& physics_;
    const TileMap& map_;
    TileGeometry geometry_;
    Transform toBody_;
    std::string material_;
    std::vector<Block> blocks_;
    std::vector<TileShape> shapes_;
};

} // namespace

std::optional<std::string_view> tileMapFault(const World& world, const Element& map) {
    const auto& data = map.as<TileMap>();
    const Vec2 size = scaled(TileGeometry(world, data).layout.size, data.scale);
    if (data.collision != TileCollision::None && std::min(std::abs(size.x), std::abs(size.y)) < 1) {
        return "the TileMap's cells are smaller than a pixel, so it collides with nothing";
    }
    return std::nullopt;
}

std::vector<TileOutline> outlinesAt(const TileGeometry& geometry, Cell cell, PlacedTile tile) {
    const TileCollision collision = geometry.map.collision;
    if (!tile || collision == TileCollision::None) {
        return {};
    }
    std::vector<TileOutline> outlines;
    for (const TileOutline& outline : geometry.tileset.tile(tile.number()).outlines) {
        outlines.push_back(
            {geometry.frameOf(cell, tile).map(outline.points), outline.isOpen, outline.sensor});
    }
    if (outlines.empty() && collision == TileCollision::AllTiles) {
        outlines.push_back({geometry.layout.contourOf(cell)});
    }
    return outlines;
}

std::vector<TileShape> tileShapesOf(const World& world, const Element& map, Cell chunk) {
    return tileMapFault(world, map) ? std::vector<TileShape>()
                                    : ChunkShaper(world, map).shape(TileGrid::cellsOfChunk(chunk));
}

std::vector<TileShape> tileShapesOf(const World& world, const Element& map) {
    const TileGrid& cells = map.as<TileMap>().cells;
    std::vector<TileShape> shapes;
    for (const Cell chunk : cells.chunksIn(cells.bounds())) {
        std::ranges::move(tileShapesOf(world, map, chunk), std::back_inserter(shapes));
    }
    return shapes;
}

bool tilesMeet(const World& world, const Element& map, std::span<const Vec2> polygon) {
    const TileGeometry geometry(world, map.as<TileMap>());
    const Points area = tileMapFrame(map).inverse().map(polygon);
    const CellBox cells = cellsShownIn(geometry, boundsOf(area));
    bool meets = false;
    for (const Cell chunk :
         tileMapFault(world, map) ? std::vector<Cell>() : geometry.map.cells.chunksIn(cells)) {
        geometry.map.cells.forEachIn(
            TileGrid::cellsOfChunk(chunk).within(cells), [&](Cell cell, PlacedTile tile) {
                meets = meets ||
                        std::ranges::any_of(outlinesAt(geometry, cell, tile), [&](const TileOutline& each) {
                            return contoursOverlap(area, true, each.points, !each.isOpen);
                        });
            });
        if (meets) {
            break;
        }
    }
    return meets;
}

} // namespace orb

#include "engine/render/tile_painter.h"

#include "engine/model/tiles/tile_shapes.h"

#include <unordered_map>

namespace orb {
namespace {

/// The side in pixels of a square that is as large as a cell is in the picture.
double cellSideOf(const CellLayout& layout, const Transform& toPicture) {
    const double area = layout.size.x * layout.size.y * (layout.isSquare() ? 1 : 0.5);
    return std::sqrt(std::abs(toPicture.determinant()) * area);
}

class TilePainter {
public:
    TilePainter(const Scene& scene, const PlacedSprite& placed, Textures& textures, DrawList& list)
        : scene_(scene), geometry_(scene.world, placed.element->as<TileMap>()),
          toPicture_(placed.toPicture()), textures_(textures), list_(list),
          paint_{.color = geometry_.map.color,
                 .isSmooth = geometry_.tileset.smooth && !scene.world.settings.isPixelArt,
                 .blending = geometry_.map.blending},
          isTilesetMissing_(!tilesetAt(scene.world.settings, geometry_.map.tileset).isRead) {
        paint_.color.alpha *= placed.opacity;
    }

    bool paint() {
        constexpr double smallestDetailed = 3;
        constexpr std::int64_t fewCells = 20'000;
        const Rect seen = toPicture_.inverse().bounds(list_.clip().corners());
        const CellBox cells = cellsShownIn(geometry_, seen);
        const double side = cellSideOf(geometry_.layout, toPicture_);
        if (cells.isEmpty() || paint_.color.alpha == 0 || !(side > 0)) {
            return false;
        }
        if (isTilesetMissing_ || (side < smallestDetailed && cells.count() > fewCells)) {
            paintFromAfar(cells, seen);
            return false;
        }
        bool isAnimated = false;
        for (const ShownTile& tile : shownTiles(geometry_, cells, scene_.seconds)) {
            paintTile(tile);
            isAnimated = isAnimated || tile.isAnimated;
        }
        return isAnimated;
    }

private:
    void paintTile(const ShownTile& tile) {
        if (tile.picture.image != image_) {
            image_ = tile.picture.image;
            paint_.texture = &textures_.named(*image_);
        }
        const Region& region = tile.picture.region;
        const Vec2 whole = paint_.texture->size;
        paint_.region = paint_.texture->isPlaceholder ? Region{0, 0, whole.x, whole.y} : region;
        fill(tile.frame * Transform::scaling({region.width, region.height}));
    }

    /// Draws one image in which each cell has its tile's mean colour. Cells are skipped where a pixel holds
    /// several, so the cost depends on the picture and not on the map.
    void paintFromAfar(const CellBox& cells, const Rect& seen) {
        constexpr double mostTexels = 2048;
        const CellLayout& layout = geometry_.layout;
        const Rect all = layout.boxOf(cells);
        const Rect area = layout.isSquare()
                              ? all
                              : Rect{std::max(all.left, seen.left), std::max(all.top, seen.top),
                                     std::min(all.right, seen.right), std::min(all.bottom, seen.bottom)};
        const auto texelsFor = [&](double extent, double cell, Vec2 axis) {
            const double useful =
                std::min(extent / cell * (layout.isSquare() ? 1 : 4), extent * length(axis));
            return static_cast<int>(std::clamp(std::round(useful), 1.0, mostTexels));
        };
        Image image(texelsFor(area.width(), layout.size.x, toPicture_.xAxis),
                    texelsFor(area.height(), layout.size.y, toPicture_.yAxis));
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                const Vec2 point = area.at({(x + 0.5) / image.width, (y + 0.5) / image.height});
                image.at(x, y) = meanOf(geometry_.map.cells.at(layout.cellAt(point)).number());
            }
        }
        paint_.texture = &textures_.forThisFrame(image);
        paint_.region = {0, 0, 1.0 * image.width, 1.0 * image.height};
        paint_.isSmooth = false;
        fill(unitTo(area));
    }

    Pixel meanOf(int number) {
        const auto [mean, isNew] = means_.try_emplace(number);
        if (isNew && (geometry_.tileset.has(number) || (isTilesetMissing_ && number != 0))) {
            const TilePicture picture = geometry_.tileset.pictureOf(number);
            mean->second = textures_.meanOf(*picture.image, picture.region);
        }
        return mean->second;
    }

    /// Neighbours' corners come from the same numbers, so no gap opens between them.
    void fill(const Transform& unitToMap) {
        std::array corners = Rect{0, 0, 1, 1}.corners();
        std::ranges::transform(corners, corners.begin(),
                               [&](Vec2 corner) { return toPicture_(unitToMap(corner)); });
        paint_.toPlace = (toPicture_ * unitToMap).inverse();
        list_.setPaint(paint_);
        list_.fillConvex(corners);
    }

    const Scene& scene_;
    TileGeometry geometry_;
    Transform toPicture_;
    Textures& textures_;
    DrawList& list_;
    Paint paint_;
    bool isTilesetMissing_;
    const std::string* image_ = nullptr; ///< The path of `paint_`'s texture.
    std::unordered_map<int, Pixel> means_;
};

/// An edge of an outline, with its ends in order, so that two tiles which share it give the same value.
struct TileEdge {
    bool isSensor;
    Vec2 from;
    Vec2 to;

    auto operator<=>(const TileEdge&) const = default;
};

void addEdges(std::vector<TileEdge>& edges, const TileOutline& outline, bool isSensor) {
    const Points& points = outline.points;
    for (std::size_t i = outline.isOpen ? 1 : 0; i < points.size(); ++i) {
        const auto [from, to] = std::minmax(points[i], points[(i + points.size() - 1) % points.size()]);
        edges.push_back({isSensor || outline.sensor, from, to});
    }
}

} // namespace

bool paintTiles(const Scene& scene, const PlacedSprite& placed, Textures& textures, DrawList& list) {
    return TilePainter(scene, placed, textures, list).paint();
}

void paintTileOutlines(const World& world, const TileMap& map, const Transform& toPicture, const Rect& clip,
                       double smallestCell, Pen& pen, const std::function<void(bool)>& setInk) {
    const TileGeometry geometry(world, map);
    if (!(cellSideOf(geometry.layout, toPicture) >= smallestCell * pen.pixelRatio())) {
        return;
    }
    std::vector<TileEdge> edges;
    const CellBox cells = cellsShownIn(geometry, toPicture.inverse().bounds(clip.corners())).grown(1);
    map.cells.forEachIn(cells, [&](Cell cell, PlacedTile tile) {
        for (const TileOutline& outline : outlinesAt(geometry, cell, tile)) {
            addEdges(edges, outline, map.sensor || geometry.tileset.tile(tile.number()).sensor);
        }
    });
    std::ranges::sort(edges);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (i + 1 < edges.size() && edges[i] == edges[i + 1]) {
            ++i;
        } else {
            setInk(edges[i].isSensor);
            pen.line(toPicture(edges[i].from), toPicture(edges[i].to));
        }
    }
}

} // namespace orb

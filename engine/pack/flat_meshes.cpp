#include "engine/pack/flat_meshes.h"

#include "engine/geometry/polygon.h"
#include "engine/model/drawing/facets.h"
#include "engine/model/tiles/tile_geometry.h"

namespace orb {

namespace {

struct Mesh {
    Mesh(const std::string& image, const Region& region, Vec2 imageSize, bool smooth)
        : texture(imageSize.x > 0 ? image : ""), isSmooth(smooth) {
        if (!texture.empty()) {
            toImage = Transform::scaling({1 / imageSize.x, 1 / imageSize.y}) *
                      Transform::pose({region.x, region.y}, 0, {region.width, region.height});
        }
    }

    /// `convex` is in the unit square of the region.
    void addFan(PointSpan convex, const Transform& toBody) {
        for (std::size_t i = 2; i < convex.size(); ++i) {
            for (const Vec2 corner : {convex[0], convex[i - 1], convex[i]}) {
                corners.push_back(toBody(corner));
                texels.push_back(toImage(corner));
            }
        }
    }

    /// Cuts the facet where its texture repeats, since few renderers can repeat a part of an image.
    void addFacet(const Facet& facet) {
        constexpr double mostRepeats = 65'536;
        constexpr double rounding = 1e-6;
        const Points inRepeats = facet.toRepeats.map(facet.corners);
        const Transform toBody = facet.toPicture * facet.toRepeats.inverse();
        const Rect box = Transform().bounds(inRepeats);
        const Vec2 first{std::floor(box.left + rounding), std::floor(box.top + rounding)};
        const Vec2 count{std::ceil(box.right - rounding) - first.x,
                         std::ceil(box.bottom - rounding) - first.y};
        if (inRepeats.empty() || texture.empty() || !(count.x * count.y <= mostRepeats)) {
            return addFan(inRepeats, toBody);
        }
        for (int y = 0; y < count.y && count.x > 0; ++y) {
            for (int x = 0; x < count.x; ++x) {
                const Transform shift = Transform::translation(first + Vec2{1.0 * x, 1.0 * y});
                addFan(clipped(shift.inverse().map(inRepeats), Rect{0, 0, 1, 1}.corners()), toBody * shift);
            }
        }
    }

    DerivedNode node() const {
        return {"Mesh",
                {{"Texture", texture},
                 {"Smooth", isSmooth},
                 {"Corners", tidied(corners, 1e3)},
                 {"Texels", tidied(texels, 1e6)},
                 {"Places", tidied(places, 1e3)}}};
    }

    std::string texture;
    bool isSmooth;
    Transform toImage;
    Points corners;
    Points texels;
    Points places;
};

std::vector<Mesh> spriteMeshes(const World& world, const PlacedSprite& placed, const ImageSizes& sizeOf) {
    const auto& sprite = placed.element->as<Sprite>();
    if (const Rect area = shownRect(*placed.element, *placed.parent, 0);
        !(area.width() > 0 && area.height() > 0)) {
        return {};
    }
    // A light or a shadow that only a shader shapes would otherwise show as a solid box.
    if (sprite.texture.empty() && !sprite.shader.empty() && sprite.blending != Blending::Alpha) {
        return {};
    }
    const Vec2 size = sprite.texture.empty() ? Vec2{} : sizeOf(sprite.texture);
    Mesh mesh(sprite.texture, shownRegion(*placed.element, size, 0), size,
              sprite.smooth && !world.settings.isPixelArt);
    std::ranges::for_each(facetsOf(placed, 0), [&](const Facet& facet) { mesh.addFacet(facet); });
    mesh.places = {Vec2{}};
    return {std::move(mesh)};
}

/// Tiles that look alike share a Mesh. Where tiles can overlap, only neighbours in the order of drawing do.
std::vector<Mesh> tileMeshes(const World& world, const PlacedSprite& placed, const ImageSizes& sizeOf) {
    const TileGeometry geometry(world, placed.element->as<TileMap>());
    const bool canOverlap = !geometry.layout.isSquare() || geometry.overhang() > 0;
    std::vector<Mesh> meshes;
    std::map<std::tuple<const std::string*, Vec2, Vec2, Vec2>, std::size_t> indexes;
    for (const ShownTile& tile : shownTiles(geometry, geometry.map.cells.bounds(), 0)) {
        const auto& [image, region] = tile.picture;
        const Transform toBody =
            placed.toPicture() * tile.frame * Transform::scaling({region.width, region.height});
        const auto [known, isNew] =
            indexes.try_emplace({image, {region.x, region.y}, toBody.xAxis, toBody.yAxis});
        if (isNew || (canOverlap && known->second + 1 != meshes.size())) {
            known->second = meshes.size();
            meshes
                .emplace_back(*image, region, sizeOf(*image),
                              geometry.tileset.smooth && !world.settings.isPixelArt)
                .addFan(Rect{0, 0, 1, 1}.corners(), toBody.linear());
        }
        meshes[known->second].places.push_back(toBody.origin);
    }
    return meshes;
}

} // namespace

std::vector<DerivedNode> meshesOf(const World& world, const PlacedSprite& placed, const ImageSizes& sizeOf) {
    const std::vector<Mesh> meshes =
        (placed.element->is<TileMap>() ? tileMeshes : spriteMeshes)(world, placed, sizeOf);
    std::vector<DerivedNode> nodes(meshes.size());
    std::ranges::transform(meshes, nodes.begin(), &Mesh::node);
    return nodes;
}

} // namespace orb

#include "engine/library/sprite_list.h"

#include "engine/library/conversions.h"
#include "engine/model/drawing/facets.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/tiles/tile_geometry.h"
#include "engine/model/world/tree.h"
#include "engine/project/image_header.h"

namespace orb::library {

namespace {

using Triangles = std::vector<orbsmith::Vertex>;

Triangles trianglesOf(const PlacedSprite& placed, double seconds) {
    Triangles triangles;
    for (const auto& [corners, toPicture, toRepeats] : facetsOf(placed, seconds)) {
        for (std::size_t i = 2; i < corners.size(); ++i) {
            for (const Vec2 corner : {corners[0], corners[i - 1], corners[i]}) {
                triangles.push_back({toPublic(toPicture(corner)), toPublic(toRepeats(corner))});
            }
        }
    }
    return triangles;
}

/// Whether the Sprite may show within `clip`. A Sprite with text always may, since text can reach anywhere.
bool mayShow(const PlacedSprite& placed, const Rect& clip) {
    const Element& element = *placed.element;
    const double margin = followsShape(element, *placed.parent) ? stripThickness(element) : 0;
    return !element.as<Sprite>().text.empty() ||
           placed.toPicture()
               .bounds(spriteRect(element, *placed.parent).grown(margin).corners())
               .intersects(clip);
}

} // namespace

std::vector<orbsmith::Sprite> SpriteList::of(const World& world, const std::vector<Puff>& puffs,
                                             Vec2 pictureSize, double seconds) {
    const Showing showing{.puffs = puffs};
    std::vector<orbsmith::Sprite> sprites;
    for (const Layer& layer : world.settings.layers) {
        if (!isShown(world, world.at(layer.space))) {
            continue;
        }
        const LayerView view = gameView(world, layer.space, cameraOf(world), pictureSize);
        const std::size_t first = sprites.size();
        for (const Transform& toPicture : copiesOfLayer(world, layer.space, view)) {
            const auto addSprite = [&](const PlacedSprite& placed) {
                if (placed.element->is<TileMap>()) {
                    addTiles(sprites, world, placed, view.clip, seconds);
                } else if (mayShow(placed, view.clip)) {
                    sprites.push_back(describe(placed, seconds));
                }
            };
            placeItems(world, layer.space, allItemsOf(world, layer.space), toPicture, layer.opacity, showing,
                       seconds)
                .forEach(addSprite, [&](const Puff& puff) {
                    if (toPicture.bounds(puff.reach().corners()).intersects(view.clip)) {
                        addParticles(sprites, puff, toPicture, layer.opacity, seconds);
                    }
                });
        }
        for (orbsmith::Sprite& sprite : sprites | std::views::drop(first)) {
            sprite.clip = toPublic(view.clip);
            sprite.isSmooth = sprite.isSmooth && !world.settings.isPixelArt;
        }
    }
    return sprites;
}

orbsmith::Sprite SpriteList::describe(const PlacedSprite& placed, double seconds) {
    const auto& sprite = placed.element->as<Sprite>();
    const Image& image = imageAt(sprite.texture);
    const Region region = shownRegion(*placed.element, image.size, seconds);
    orbsmith::Sprite shown{
        .id = toInt(placed.element->id),
        .triangles = trianglesOf(placed, seconds),
        .color = toPublic(sprite.color),
        .texture = image.file,
        .region = {region.x / image.size.x, region.y / image.size.y, (region.x + region.width) / image.size.x,
                   (region.y + region.height) / image.size.y},
        .isSmooth = sprite.smooth,
        .blending = static_cast<orbsmith::Blending>(sprite.blending),
        .shader = sprite.shader,
        .text = sprite.text,
        .font = sprite.font,
        .textColor = toPublic(sprite.textColor),
        .textPosition =
            toPublic(placed.toPicture()(spriteRect(*placed.element, *placed.parent).at(sprite.textAnchor()))),
        .textAlignment = toPublic(sprite.textAnchor()),
    };
    shown.color.alpha *= placed.opacity;
    shown.textColor.alpha *= shown.color.alpha;
    return shown;
}

void SpriteList::addTiles(std::vector<orbsmith::Sprite>& sprites, const World& world,
                          const PlacedSprite& placed, const Rect& clip, double seconds) {
    const auto& map = placed.element->as<TileMap>();
    const TileGeometry geometry(world, map);
    const CellBox cells = cellsShownIn(geometry, placed.toPicture().inverse().bounds(clip.corners()));
    for (const ShownTile& tile : shownTiles(geometry, cells, seconds)) {
        const Region& region = tile.picture.region;
        const Element sprite{.id = placed.element->id,
                             .size = {region.width, region.height},
                             .data = Sprite{.pivot = {},
                                            .color = map.color,
                                            .texture = *tile.picture.image,
                                            .textureRegion = region,
                                            .smooth = geometry.tileset.smooth,
                                            .blending = map.blending}};
        sprites.push_back(
            describe({&sprite, placed.element, placed.toPicture() * tile.frame, placed.depth, placed.opacity},
                     seconds));
    }
}

void SpriteList::addParticles(std::vector<orbsmith::Sprite>& sprites, const Puff& puff,
                              const Transform& toPicture, double opacity, double seconds) {
    Element sprite{.size = {1, 1},
                   .data = Sprite{.texture = puff.emitter->texture, .blending = puff.emitter->blending}};
    forEachParticle(puff, seconds, [&](const Particle& particle) {
        sprite.as<Sprite>().color = particle.color;
        sprites.push_back(
            describe({&sprite, &sprite, toPicture * particle.frame, puff.depth, opacity}, seconds));
    });
}

const SpriteList::Image& SpriteList::imageAt(const std::string& path) {
    const auto [entry, isNew] = images_.try_emplace(path);
    const std::optional<Asset> asset = isNew && !path.empty() ? assets_.find(path) : std::nullopt;
    if (const Result<ImageSize> size = asset ? readImageSize(asset->file) : failure("")) {
        entry->second = {asset->file.string(),
                         {static_cast<double>(size->width), static_cast<double>(size->height)}};
    }
    return entry->second;
}

} // namespace orb::library

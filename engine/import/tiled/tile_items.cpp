#include "engine/base/progress.h"
#include "engine/import/tiled/items.h"
#include "engine/import/tiled/tile_data.h"
#include "engine/model/placement/placement.h"
#include "engine/model/values/text.h"

// The part of ItemReader that reads tile layers and image layers.
namespace orb::importing {

Sprite lookIn(const TiledLayer& layer, Sprite look) {
    look.color = layer.tint;
    look.blending = layer.blending;
    return look;
}

std::string classOf(const Tag& tag) {
    return tag.text(tag.has("class") ? "class" : "type");
}

ItemReader::ItemReader(const Tag& map, const TileGrid& grid, TiledFiles& files, Builder& builder)
    : grid_(grid), files_(files), builder_(builder), tilesets_(map, files, builder) {
}

void ItemReader::addTiles(const Tag& tag, TiledLayer& layer) {
    std::vector<PlacedGid> cells = gidsOf(tag, cellsLeft_);
    count(cells.size());
    std::ranges::stable_sort(cells, {},
                             [&](const PlacedGid& cell) { return grid_.drawingKey(cell.column, cell.row); });
    ProgressScope progress(0.3, cells.size());
    for (const auto& [column, row, gid] : cells) {
        progress.next();
        if (const TileKind* kind = tilesets_.find(gid)) {
            const Rect cell = Transform::translation(layer.offset).bounds(grid_.boxOf(column, row).corners());
            if (!Rect::around({}, limits::coordinate).contains(cell)) {
                tag.refuseFor(fmt::format("the tile at {}, {} is past the limit of {} px", column, row,
                                          limits::coordinate));
            }
            Item item = tileItem(*kind, Flips::of(gid), cell, layer);
            layer.items.push_back(std::move(item));
        }
    }
}

/// A tile stands on the bottom left corner of its cell.
Item ItemReader::tileItem(const TileKind& kind, Flips flips, const Rect& cell, TiledLayer& layer) {
    Vec2 size = kind.size;
    Vec2 room = size;
    if (kind.tileset.text("tilerendersize") == "grid" && size.x > 0 && size.y > 0) {
        room = cell.size();
        size = kind.tileset.text("fillmode") == "preserve-aspect-fit"
                   ? size * std::min(room.x / size.x, room.y / size.y)
                   : room;
    }
    Sprite look = lookIn(layer, kind.look);
    look.smooth = size != kind.size;
    const bool isTransposed = flips.diagonal && !grid_.isHexagonal();
    look.rotation = isTransposed           ? 90
                    : !grid_.isHexagonal() ? 0
                                           : (flips.diagonal ? 60 : 0) + (flips.third ? 120 : 0);
    look.flipHorizontal = isTransposed ? flips.vertical : flips.horizontal;
    look.flipVertical = isTransposed ? !flips.horizontal : flips.vertical;
    const Vec2 footprint = isTransposed ? Vec2{room.y, room.x} : room;
    const Vec2 centre = cell.at({0, 1}) + kind.offset + Vec2{footprint.x, -footprint.y} / 2;

    Item item{{.position = neat(centre), .size = neat(size), .data = look, .className = classOf(kind.tag)},
              {},
              kind.title};
    addProperties(item.element.properties, kind.tag);
    count(item.element.properties.size() / 4);
    if (!kind.tag.child("objectgroup") || kind.size.x <= 0 || kind.size.y <= 0) {
        return item;
    }
    const Vec2 scale{size.x / kind.size.x * (look.flipHorizontal ? -1 : 1),
                     size.y / kind.size.y * (look.flipVertical ? -1 : 1)};
    for (Element& shape : shapesOfTile(kind.tag, Transform::pose(centre, look.rotation, scale) *
                                                     Transform::translation(-kind.size / 2))) {
        count(1 + shape.as<Shape>().points.size() / 8);
        Properties all = shape.properties;
        for (const Properties* more : {&item.element.properties, &layer.properties}) {
            all.insert(all.end(), more->begin(), more->end());
        }
        Physique physique(all);
        physique.motion = Physique::Motion::Static;
        physique.isSensor = physique.isSensor || shape.as<Shape>().sensor;
        const Points contour = contourOf(shape);
        if (shape.as<Shape>().type == ShapeType::Polygon && shape.name.empty() && shape.properties.empty() &&
            Rect::around({}, limits::coordinate).contains(boundsOf(contour))) {
            ground_[physique].push_back(contour);
            layer.feedsGround = true;
        } else {
            physique.applyTo(shape.as<Shape>());
            layer.items.push_back({std::move(shape), {}, kind.title});
        }
    }
    return item;
}

void ItemReader::addImage(const Tag& tag, TiledLayer& layer, const Rect& reach) {
    const Tag image = tag.child("image");
    const Vec2 size = sizeOfImage(image);
    if (!image || size.x <= 0 || size.y <= 0) {
        if (image.has("source")) {
            builder_.leaveOut("an image that is missing, and whose size is not known", image.text("source"));
        }
        return;
    }
    const Vec2 corner = layer.offset + Vec2{tag.number("x"), tag.number("y")};
    Rect box = Rect::between(corner, corner + size);
    const auto spread = [](double& first, double& last, double from, double to) {
        const double side = last - first;
        last = first + std::ceil((to - first) / side) * side;
        first += std::floor((from - first) / side) * side;
    };
    Sprite look = lookIn(layer, {.texture = textureOf(image, builder_)});
    if (tag.flag("repeatx")) {
        spread(box.left, box.right, reach.left, reach.right);
    }
    if (tag.flag("repeaty")) {
        spread(box.top, box.bottom, reach.top, reach.bottom);
    }
    look.tileSize = tag.flag("repeatx") || tag.flag("repeaty") ? std::optional(size) : std::nullopt;
    layer.items.push_back({{.position = neat(box.centre()), .size = neat(box.size()), .data = look},
                           {},
                           "layer " + inQuotes(layer.layer.name)});
}

std::vector<Item> ItemReader::takeGround() {
    std::vector<Item> items;
    for (const auto& [physique, contours] : std::exchange(ground_, {})) {
        for (Element& shape : merged(contours)) {
            physique.applyTo(shape.as<Shape>());
            const std::string title =
                fmt::format("the tiles round {}, {}", shape.position.x, shape.position.y);
            items.push_back({std::move(shape), {}, title});
        }
    }
    return items;
}

/// Counts Elements against the import's limit. Call before allocating them.
void ItemReader::count(std::size_t elements) {
    constexpr std::size_t most = 2'000'000;
    elements_ += elements;
    if (elements_ > most) {
        refuse("it would make more than the limit of {} Elements", most);
    }
}

} // namespace orb::importing

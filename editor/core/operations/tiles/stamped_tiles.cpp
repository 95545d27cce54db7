#include "editor/core/operations/tiles/stamped_tiles.h"

#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/geometry/boxes.h"
#include "engine/geometry/box_index.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/project/image_header.h"

namespace orb {
namespace {

/// Whether a cell can stand for the Sprite with nothing lost.
bool isLooseTile(const World& world, const Element& element) {
    const auto* sprite = std::get_if<Sprite>(&element.data);
    if (sprite == nullptr || !sprite->textureRegion || sprite->texture.empty() ||
        !(element.size.x > 0 && element.size.y > 0)) {
        return false;
    }
    Sprite look;
    std::tie(look.texture, look.textureRegion, look.smooth, look.depth, look.color) =
        std::tie(sprite->texture, sprite->textureRegion, sprite->smooth, sprite->depth, sprite->color);
    look.scale = {std::copysign(1, sprite->scale.x), std::copysign(1, sprite->scale.y)};
    Element plain{.id = element.id, .parent = element.parent, .data = look};
    std::tie(plain.position, plain.size, plain.order, plain.group, plain.markup.line) =
        std::tie(element.position, element.size, element.order, element.group, element.markup.line);
    return plain == element && world.at(element.parent).is<StaticBody>() &&
           world.children(element.id).empty();
}

/// Returns the number of the tile that shows `region`, and adds one if that is off the sheet's grid.
int numberFor(Tileset& tileset, const Region& region) {
    const int onGrid = 1 + static_cast<int>(region.y / region.height) * tileset.columns +
                       static_cast<int>(region.x / region.width);
    if (tileset.has(onGrid) && tileset.pictureOf(onGrid).region == region) {
        return onGrid;
    }
    int number = tileset.columns * tileset.rows + 1;
    while (tileset.tile(number).region.value_or(region) != region) {
        ++number;
    }
    tileset.editTile(number).region = region;
    return number;
}

/// The static boxes that have no picture of their own, as Stamp put under solid tiles.
class BareBoxes {
public:
    explicit BareBoxes(const World& world) : world_(world) {
        for (const ElementPtr& element : world.elements()) {
            const bool isBare =
                element->is<Shape>() && !element->as<Shape>().sensor && world.children(element->id).empty();
            if (const std::optional<Rect> box = isBare ? plainBoxOf(world, *element) : std::nullopt) {
                index_.set(toInt(element->id), *box);
            }
        }
    }

    /// Returns the box that holds all of a Sprite, or null, and notes the hole to cut in it.
    const Element* claim(const Element& sprite) {
        constexpr double slack = 0.01;
        const Rect cell = Rect::centred(sprite.position, sprite.size);
        for (const BoxIndex::Key key : index_.query(cell)) {
            const Element& box = world_.at(static_cast<Id>(key));
            if (box.parent == sprite.parent && index_.boxOf(key).grown(slack).contains(cell)) {
                holes[box.id].push_back(cell);
                return &box;
            }
        }
        return nullptr;
    }

    std::map<Id, std::vector<Rect>> holes;

private:
    const World& world_;
    BoxIndex index_;
};

/// Returns an empty TileMap on whose grid the Sprite lies. It collides as `box` does, or not at all.
Element tileMapFor(const Element& sprite, const StampedSheet& sheet, const Element* box) {
    const Vec2 corner = sprite.position - sprite.size / 2;
    const auto& look = sprite.as<Sprite>();
    TileMap map{.tileset = sheet.path,
                .scale = {sprite.size.x / sheet.tileset.tileSize.x, sprite.size.y / sheet.tileset.tileSize.y},
                .depth = look.depth,
                .color = look.color,
                .collision = box != nullptr ? TileCollision::AllTiles : TileCollision::None};
    if (box != nullptr) {
        const auto& shape = box->as<Shape>();
        std::tie(map.material, map.oneWay, map.collisionGroup, map.collisionLayers, map.collisionMask) =
            std::tie(shape.material, shape.oneWay, shape.collisionGroup, shape.collisionLayers,
                     shape.collisionMask);
    }
    return {.parent = sprite.parent,
            .position = tidy(Vec2{corner.x - std::floor(corner.x / sprite.size.x) * sprite.size.x,
                                  corner.y - std::floor(corner.y / sprite.size.y) * sprite.size.y}),
            .data = std::move(map)};
}

} // namespace

std::vector<StampedSheet> stampedSheetsAmong(const World& world, const Ids& items, const Assets& assets) {
    std::vector<StampedSheet> sheets;
    for (const Id id : items) {
        if (!isLooseTile(world, world.at(id))) {
            continue;
        }
        const auto& sprite = world.at(id).as<Sprite>();
        const Vec2 size{sprite.textureRegion->width, sprite.textureRegion->height};
        if (size.x < 1 || size.y < 1) {
            continue;
        }
        auto sheet = std::ranges::find_if(sheets, [&](const StampedSheet& each) {
            return each.tileset.image == sprite.texture && each.tileset.tileSize == size;
        });
        if (sheet == sheets.end()) {
            sheet =
                sheets.insert(sheet, {{.image = sprite.texture, .tileSize = size, .smooth = sprite.smooth}});
            sheet->tileset.fitSheet(imageSizeOf(assets, sprite.texture));
        }
        sheet->sprites.emplace_back(id, numberFor(sheet->tileset, *sprite.textureRegion));
    }
    return sheets;
}

void convertToTileMaps(Transaction& edit, const std::vector<StampedSheet>& sheets) {
    constexpr std::size_t mostMaps = 64;
    const World& world = edit.world();
    BareBoxes boxes(world);
    std::vector<std::pair<Element, TileGrid>> maps;
    Ids converted;
    for (const StampedSheet& sheet : sheets) {
        for (const auto& [id, number] : sheet.sprites) {
            const Element& sprite = world.at(id);
            const Element wanted = tileMapFor(sprite, sheet, boxes.claim(sprite));
            const Vec2 place = sprite.position - wanted.position;
            const Cell cell{static_cast<int>(std::floor(place.x / sprite.size.x)),
                            static_cast<int>(std::floor(place.y / sprite.size.y))};
            auto map = std::ranges::find_if(
                maps, [&](const auto& each) { return each.first == wanted && !each.second.at(cell); });
            if (map == maps.end()) {
                map = maps.insert(map, {wanted, {}});
            }
            if (maps.size() > mostMaps) {
                Transaction::refuse("These Sprites do not lie on one grid. Select only the tiles");
            }
            const Vec2 mirror = sprite.as<Sprite>().scale;
            map->second.set(cell, PlacedTile(number, (mirror.x < 0 ? flip::horizontal : 0) |
                                                         (mirror.y < 0 ? flip::vertical : 0)));
            converted.push_back(id);
        }
    }
    removeElements(edit, converted);
    for (const auto& [box, holes] : boxes.holes) {
        mergeBoxes(edit, {box}, {}, holes);
    }
    Ids added;
    for (auto& [map, cells] : maps) {
        map.as<TileMap>().cells = std::move(cells);
        added.push_back(edit.add(map, map.parent));
    }
    edit.select(added);
}

} // namespace orb

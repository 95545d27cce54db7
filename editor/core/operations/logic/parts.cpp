#include "editor/core/operations/logic/parts.h"

#include "editor/core/operations/elements/arrange.h"
#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/layers.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/logic/attachments.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/tiles/tile_geometry.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

constexpr double standingReach = 32; ///< px

/// The heights at which solid static ground begins on the upright line through `foot`, as far as they are
/// near it.
std::vector<double> surfacesNear(const World& world, Id space, Vec2 foot) {
    std::vector<double> heights;
    const Id ground = staticBodyOf(world, space);
    for (const Element* shape : shapesOf(world, ground)) {
        const Points contour = shape->as<Shape>().sensor ? Points() : contourOf(*shape);
        const bool isClosed = shape->as<Shape>().hasArea();
        for (std::size_t i = isClosed ? 0 : 1; i < contour.size(); ++i) {
            const Vec2 a = contour[(i + contour.size() - 1) % contour.size()];
            const Vec2 b = contour[i];
            if ((a.x <= foot.x) != (b.x <= foot.x)) {
                heights.push_back(lerp(a, b, (foot.x - a.x) / (b.x - a.x)).y);
            }
        }
    }
    for (const Element* element : tileMapsOf(world, ground)) {
        const auto& map = element->as<TileMap>();
        const CellLayout layout = TileGeometry(world, map).layout;
        const Transform toMap = frameOf(world, element->id).inverse();
        const auto isSolid = [&](double y) {
            return map.cells.at(layout.cellAt(toMap({foot.x, y + 0.5}))) != PlacedTile();
        };
        for (int step = 0; map.collision != TileCollision::None && step <= 2 * standingReach; ++step) {
            if (const double y = std::round(foot.y) - standingReach + step; isSolid(y) && !isSolid(y - 1)) {
                heights.push_back(y);
            }
        }
    }
    std::erase_if(heights, [&](double y) { return std::abs(y - foot.y) > standingReach; });
    return heights;
}

Id fixedLayerOf(Transaction& edit) {
    std::vector<Layer>& layers = edit.settings().layers;
    const auto isOpen = [](const Layer& layer) {
        return layer.fixed && layer.visible && !layer.locked && !layer.isUnread();
    };
    if (isOpen(layers.back())) {
        return layers.back().space;
    }
    const Id space = addLayer(edit);
    moveLayer(edit, space, layers.size());
    layers.back().name = "HUD";
    layers.back().fixed = true;
    return space;
}

} // namespace

Ids placePart(Transaction& edit, const World& part, Vec2 centre) {
    const World& world = edit.world();
    const std::vector<const Element*> originals = allItemsOf(part, part.settings.layers.front().space);
    const bool isText = std::ranges::all_of(originals, [](const Element* item) {
        return item->is<Sprite>() && !item->as<Sprite>().text.empty();
    });
    const Vec2 foot = centre + Vec2{0, shownBounds(part).height() / 2};
    const std::vector<double> surfaces = surfacesNear(world, edit.activeSpace(), foot);

    Ids items = paste(edit, part, centre);
    if (isText && !world.settings.isPrefab) {
        constexpr Vec2 margin{24, 16};
        const Id space = fixedLayerOf(edit);
        moveToLayer(edit, items, space, {});
        transformElements(edit, items,
                          Motion::shift(viewportOf(world, space, {}).topLeft() + margin -
                                        boundsOf(world, items).topLeft()));
    } else if (!surfaces.empty()) {
        transformElements(
            edit, items,
            Motion::shift({0, std::floor(std::ranges::min(surfaces) - boundsOf(world, items).bottom)}));
    }
    for (const Id item : items) {
        followIfPlayer(edit, item);
    }
    return items;
}

void takeSheet(Transaction& edit, Id sprite, const AsepriteSheet& sheet, const std::string& texture) {
    edit.modify(sprite, [&](Element& changed) {
        std::erase_if(changed.attachments,
                      [](const Attachment& each) { return std::holds_alternative<Clip>(each); });
        changed.attachments.insert(changed.attachments.end(), sheet.clips.begin(), sheet.clips.end());
        auto& picture = changed.as<Sprite>();
        picture.texture = texture;
        picture.textureRegion.reset();
        picture.tileSize.reset();
        picture.frames = {1, 1};
        picture.frameRate = 0;
        if (findClip(changed, picture.playing) == nullptr) {
            picture.playing = findClip(changed, "idle") != nullptr ? "idle" : sheet.clips.front().name;
        }
    });
}

} // namespace orb

#include "editor/core/operations/logic/parts.h"

#include "editor/core/operations/elements/arrange.h"
#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/layers.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/logic/attachments.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/recipes/resizing.h"
#include "engine/model/tiles/tile_geometry.h"
#include "engine/model/world/tree.h"
#include "engine/project/assets.h"

namespace orb {
namespace {

constexpr double standingReach = 32; ///< px

/// The heights at which the upright line through `x` goes into a Shape from above.
std::vector<double> topsOf(const Element& shape, double x) {
    const Points contour = contourOf(shape);
    const bool isClosed = shape.as<Shape>().hasArea();
    std::vector<double> crossings;
    for (std::size_t i = isClosed ? 0 : 1; i < contour.size(); ++i) {
        const Vec2 a = contour[(i + contour.size() - 1) % contour.size()];
        const Vec2 b = contour[i];
        if ((a.x <= x) != (b.x <= x)) {
            crossings.push_back(lerp(a, b, (x - a.x) / (b.x - a.x)).y);
        }
    }
    std::ranges::sort(crossings);
    std::vector<double> tops;
    for (std::size_t i = 0; i < crossings.size(); i += isClosed ? 2 : 1) {
        tops.push_back(crossings[i]);
    }
    return tops;
}

/// The heights at which solid static ground begins on the upright line from `top` down to `lowest`.
std::vector<double> surfacesUnder(const World& world, Id space, Vec2 top, double lowest) {
    std::vector<double> heights;
    const Id ground = staticBodyOf(world, space);
    for (const Element* shape : shapesOf(world, ground)) {
        if (!shape->as<Shape>().sensor) {
            std::ranges::copy(topsOf(*shape, top.x), std::back_inserter(heights));
        }
    }
    for (const Element* element : tileMapsOf(world, ground)) {
        const auto& map = element->as<TileMap>();
        const CellLayout layout = TileGeometry(world, map).layout;
        const Transform toMap = frameOf(world, element->id).inverse();
        const auto isSolid = [&](double y) {
            return map.cells.at(layout.cellAt(toMap({top.x, y + 0.5}))) != PlacedTile();
        };
        for (int step = 0; map.collision != TileCollision::None && step <= lowest - top.y; ++step) {
            if (const double y = std::round(top.y) + step; isSolid(y) && !isSolid(y - 1)) {
                heights.push_back(y);
            }
        }
    }
    std::erase_if(heights, [&](double y) { return y < top.y || y > lowest; });
    return heights;
}

/// The parts are made for cells of 32 px or more. Returns the scale at which they suit the Layer's ground.
double partScaleIn(const World& world, Id space) {
    constexpr double usualCell = 32;
    constexpr double leastScale = 0.25;
    for (const Element* element : tileMapsOf(world, staticBodyOf(world, space))) {
        if (const auto& map = element->as<TileMap>(); map.collision != TileCollision::None) {
            const Vec2 cell = scaled(TileGeometry(world, map).layout.size, map.scale);
            return std::clamp(std::max(std::abs(cell.x), std::abs(cell.y)) / usualCell, leastScale, 1.0);
        }
    }
    return 1;
}

/// Scales the speeds and the heights of a Behaviour, which a Resizing leaves alone.
void scaleReach(Attachment& attachment, const BehaviourTypes* types, double scale) {
    const auto* behaviour = std::get_if<Behaviour>(&attachment);
    if (behaviour == nullptr) {
        return;
    }
    for (const Parameter& parameter : behaviourType(types, behaviour->type).parameters) {
        const Value value = parameterOf(*behaviour, parameter);
        if (const auto* number = std::get_if<double>(&value); number != nullptr &&
                                                              parameter.unit.starts_with("px") &&
                                                              parameter.handle != Parameter::Handle::Radius) {
            setField(attachment, parameter.name, spellParameter(parameter, *number * scale));
        }
    }
}

World scaledPart(World part, double scale) {
    const BehaviourTypes* types = part.settings.behaviours.get();
    mapElements(part, [&](Element element) {
        Resizing{scale}.applyTo(element, types);
        for (Attachment& attachment : element.attachments) {
            scaleReach(attachment, types, scale);
        }
        return element;
    });
    return part;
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

Ids placePart(Transaction& edit, const World& original, Vec2 centre) {
    const World& world = edit.world();
    const std::vector<const Element*> originals =
        allItemsOf(original, original.settings.layers.front().space);
    const bool isText = std::ranges::all_of(originals, [](const Element* item) {
        return item->is<Sprite>() && !item->as<Sprite>().text.empty();
    });
    const double scale = isText ? 1 : partScaleIn(world, edit.activeSpace());
    const World part = scale < 1 ? scaledPart(original, scale) : original;
    const std::vector<double> surfaces =
        surfacesUnder(world, edit.activeSpace(), centre - Vec2{0, standingReach},
                      centre.y + shownBounds(part).height() / 2 + standingReach);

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

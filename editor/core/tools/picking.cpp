#include "editor/core/tools/picking.h"

#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/tiles/tile_geometry.h"
#include "engine/model/world/tree.h"
#include "engine/render/joint_ink.h"

namespace orb {

namespace {

bool canTouch(const Element& element, const Options& options) {
    return element.visible && !element.locked && !options.unpickableKinds.contains(element.kind());
}

/// Whether the Element's own mark or picture is drawn, and so can be hit.
bool isDrawn(const Element& element, const Options& options) {
    return canTouch(element, options) && !options.hiddenKinds.contains(element.kind());
}

/// Drops the items whose parents or Layers are hidden or locked.
void keepReachable(const World& world, std::vector<const Element*>& items, const Options& options) {
    std::unordered_map<Id, bool> isOpen;
    std::erase_if(items, [&](const Element* item) {
        const auto [known, isNew] = isOpen.try_emplace(item->parent);
        if (isNew) {
            known->second =
                isShown(world, world.at(item->parent)) && !isLocked(world, world.at(item->parent));
        }
        return !known->second || !(item->is<Body>() ? canTouch(*item, options) : isDrawn(*item, options));
    });
}

class HitFinder {
public:
    HitFinder(const World& world, const Pointer& pointer, const Options& options)
        : world_(world), given_(pointer), options_(options) {}

    void visit(const Element& item) {
        const Layer* layer = world_.settings.layerOf(spaceOf(world_, item.id));
        layer_ = layer - world_.settings.layers.data();
        pointer_ = given_.in(world_, layer->space);
        visit(item, {}, 0);
    }

    std::vector<const Element*> frontToBack() {
        std::ranges::stable_sort(hits_, {},
                                 [](const Hit& hit) { return std::tuple(hit.layer, hit.rank, hit.depth); });
        std::vector<const Element*> elements(hits_.size());
        std::ranges::transform(hits_, elements.rbegin(), &Hit::element);
        return elements;
    }

private:
    /// Thin things come before the areas that they lie on.
    enum class Rank { Area, Line, Joint, Gear };

    struct Hit {
        const Element* element;
        std::ptrdiff_t layer;
        Rank rank;
        double depth;
    };

    void visit(const Element& element, const Transform& parentFrame, double depth) {
        if (!element.visible || element.locked) {
            return;
        }
        const Transform frame = parentFrame * localFrame(element);
        depth += element.is<Sprite>()    ? element.as<Sprite>().depth
                 : element.is<TileMap>() ? element.as<TileMap>().depth
                                         : 0;
        const std::optional<Rank> rank =
            isDrawn(element, options_) ? rankOf(element, parentFrame) : std::nullopt;
        const auto covers = [&](const Element* child) {
            return element.is<Shape>() && followsShape(*child, element);
        };

        double ownDepth = depth;
        for (const Element* child : world_.children(element.id)) {
            if (covers(child)) {
                visit(*child, frame, depth);
                ownDepth = std::max(ownDepth, child->as<Sprite>().depth);
            }
        }
        if (rank) {
            hits_.push_back({&element, layer_, *rank, ownDepth});
        }
        for (const Element* child : world_.children(element.id)) {
            if (!covers(child)) {
                visit(*child, frame, depth);
            }
        }
    }

    std::optional<Rank> rankOf(const Element& element, const Transform& parentFrame) const {
        const auto when = [](bool isHit, Rank rank) { return isHit ? std::optional(rank) : std::nullopt; };
        const double reach = pickReach * pointer_.pixel;
        return dispatch(
            element, [](const OneOf<WorldSpace, StaticBody> auto&) { return std::optional<Rank>(); },
            [&](const Body&) {
                return when(pointer_.isNear(element.position, gearRadius(element, 1 / pointer_.pixel) + 1),
                            Rank::Gear);
            },
            [&](const Shape& shape) {
                return when(touchesShape(element, parentFrame, reach),
                            shape.hasArea() ? Rank::Area : Rank::Line);
            },
            [&](const Joint&) { return when(touchesJoint(element), Rank::Joint); },
            [&](const Sprite&) { return when(touchesSprite(element, parentFrame), Rank::Area); },
            [&](const TileMap&) { return when(touchesTile(element, parentFrame), Rank::Area); });
    }

    bool touchesShape(const Element& shape, const Transform& bodyFrame, double reach) const {
        const Vec2 local = bodyFrame.inverse()(pointer_.at);
        if (shape.as<Shape>().type == ShapeType::Circle) {
            return distance(local, shape.position) <= shape.size.x + reach;
        }
        const Points contour = contourOf(shape);
        if (contour.size() < 2) {
            return distance(local, shape.position) <= 2 * reach;
        }
        const bool isClosed = shape.as<Shape>().hasArea();
        return (isClosed && contains(contour, local)) ||
               nearestOnContour(contour, isClosed, local).distance <= reach;
    }

    bool touchesSprite(const Element& sprite, const Transform& parentFrame) const {
        const Element& parent = world_.at(sprite.parent);
        if (isClipped(sprite, parent)) {
            const double reach = parent.as<Shape>().hasArea() ? 0 : stripThickness(sprite) / 2;
            const bool isOnShape = touchesShape(parent, parentFrame * localFrame(parent).inverse(), reach);
            if (!isOnShape || followsShape(sprite, parent)) {
                return isOnShape;
            }
        }
        const Points corners = (parentFrame * localFrame(sprite)).map(spriteRect(sprite, parent).corners());
        const bool isSliver = std::min(distance(corners[0], corners[1]), distance(corners[1], corners[2])) <
                              pickReach * pointer_.pixel;
        return isSliver ? nearestOnContour(corners, true, pointer_.at).distance <= pickReach * pointer_.pixel
                        : contains(corners, pointer_.at);
    }

    bool touchesTile(const Element& element, const Transform& bodyFrame) const {
        const TileGeometry geometry(world_, element.as<TileMap>());
        const Vec2 point = (bodyFrame * localFrame(element)).inverse()(pointer_.at);
        const auto covers = [&](const ShownTile& tile) {
            return Rect{0, 0, tile.picture.region.width, tile.picture.region.height}.contains(
                tile.frame.inverse()(point));
        };
        return geometry.map.cells.at(geometry.layout.cellAt(point)) ||
               (geometry.layout.isSquare() &&
                std::ranges::any_of(shownTiles(geometry, cellsShownIn(geometry, Rect::around(point, 0)), 0),
                                    covers));
    }

    bool touchesJoint(const Element& joint) const {
        const JointType type = joint.as<Joint>().type;
        const Anchors anchors = anchorsOf(world_, joint);
        if (const auto& data = joint.as<Joint>(); type == JointType::Piston) {
            const auto railEnd = [&](double limit) {
                const double reach =
                    std::isfinite(limit) ? limit : std::copysign(jointDialRadius * pointer_.pixel, limit);
                return anchors.a +
                       axisOf(world_, data) * std::clamp(reach, -limits::coordinate, limits::coordinate);
            };
            if (pointer_.isNear(nearestOnSegment(railEnd(data.lower), railEnd(data.upper), pointer_.at),
                                pickReach)) {
                return true;
            }
        }
        if (type == JointType::Pulley) {
            return nearestOnContour(lineOfJoint(world_, joint), false, pointer_.at).distance <=
                   handleReach * pointer_.pixel;
        }
        if (type == JointType::Gear) { // Its ends are left to the Bodies and their axles.
            return pointer_.isNear(lerp(anchors.a, anchors.b, 0.5), 14);
        }
        Vec2 end = type == JointType::Groove ? grooveEndOf(world_, joint) : anchors.b;
        if (joint.as<Joint>().hasAxis()) {
            end += axisOf(world_, joint.as<Joint>()) *
                   ((type == JointType::Wheel ? -1 : 1) * jointDialRadius * std::min(pointer_.pixel, 1.8));
        }
        return pointer_.isNear(nearestOnSegment(anchors.a, end, pointer_.at), pickReach) ||
               pointer_.isNear(anchors.b, type == JointType::Pivot || joint.as<Joint>().anchorsMeet() ? 10
                                          : type == JointType::Motor                                  ? 16
                                                                     : handleReach);
    }

    const World& world_;
    const Pointer& given_;
    Pointer pointer_; ///< The pointer in the Layer that is being searched.
    const Options& options_;
    std::ptrdiff_t layer_ = 0;
    std::vector<Hit> hits_;
};

/// Returns the line that a dragged box must meet to touch the Element itself, in world coordinates. A closed
/// line repeats its first point.
Points touchLineOf(const World& world, const Element& element) {
    const auto closed = [](Points line) {
        if (!line.empty()) {
            line.push_back(line.front());
        }
        return line;
    };
    return dispatch(
        element, [](const OneOf<WorldSpace, StaticBody, Joint, TileMap> auto&) { return Points(); },
        [&](const Body&) { return closed({element.position}); },
        [&](const Shape& shape) {
            const Points line = frameOf(world, element.parent).map(contourOf(element));
            return shape.hasArea() ? closed(line) : line;
        },
        [&](const Sprite&) {
            const Element& parent = world.at(element.parent);
            return followsShape(element, parent)
                       ? Points()
                       : closed(frameOf(world, element.id).map(spriteRect(element, parent).corners()));
        });
}

bool hasTilesIn(const World& world, const Element& element, const Rect& box) {
    const TileGeometry geometry(world, element.as<TileMap>());
    bool hasAny = false;
    geometry.map.cells.forEachIn(
        geometry.layout.cellsUnder(frameOf(world, element.id).inverse().bounds(box.corners())),
        [&](Cell /*cell*/, PlacedTile /*tile*/) { hasAny = true; });
    return hasAny;
}

bool touchesBox(const World& world, const Element& root, const Rect& box) {
    bool touches = false;
    forEachInTree(world, root, [&](const Element& part) {
        if (const Points line = touches ? Points() : touchLineOf(world, part); !line.empty()) {
            touches = box.contains(line.front()) || contoursOverlap(box.corners(), true, line, false);
        }
        touches = touches || (part.is<TileMap>() && hasTilesIn(world, part, box));
    });
    return touches;
}

std::vector<const Element*> partsInside(const ToolContext& context, Id item) {
    std::vector<const Element*> parts;
    std::ranges::copy_if(context.world().children(item), std::back_inserter(parts),
                         [&](const Element* part) { return isDrawn(*part, context.options); });
    return parts;
}

Ids idsOf(const std::vector<const Element*>& elements) {
    Ids ids(elements.size());
    std::ranges::transform(elements, ids.begin(), &Element::id);
    return ids;
}

} // namespace

std::vector<const Element*> hitsAmong(const World& world, std::vector<const Element*> items,
                                      const Pointer& pointer, const Options& options) {
    keepReachable(world, items, options);
    sortInDocumentOrder(world, items);
    HitFinder finder(world, pointer, options);
    for (const Element* item : items) {
        finder.visit(*item);
    }
    return finder.frontToBack();
}

std::vector<const Element*> hitsAt(const ToolContext& context, const Pointer& pointer) {
    constexpr double widestMark = 12;
    const Rect area = Rect::around(pointer.at, widestMark * pointer.pixel);
    return hitsAmong(context.world(),
                     context.document.index().itemsSeenIn(area, pointer.space, pointer.camera), pointer,
                     context.options);
}

std::vector<const Element*> activeHitsAt(const ToolContext& context, const Pointer& pointer) {
    std::vector<const Element*> hits = hitsAt(context, pointer);
    std::erase_if(hits, [&](const Element* hit) {
        return spaceOf(context.world(), hit->id) != context.document.activeSpace();
    });
    return hits;
}

Ids targetsAt(const ToolContext& context, const Pointer& pointer, Id inside) {
    Ids targets;
    IdSet seen;
    for (const Element* hit : hitsAt(context, pointer)) {
        const Id item = itemOf(context.world(), hit->id)->id;
        const bool isOwnGear = hit->id == inside && hit->is<Body>();
        if (const Id target = item == inside ? hit->id : item; !isOwnGear && seen.insert(target).second) {
            targets.push_back(target);
        }
    }
    return targets;
}

Ids targetsIn(const ToolContext& context, Vec2 corner, const Pointer& otherCorner, Id inside) {
    const Rect dragged = Rect::between(corner, otherCorner.at);
    const World& world = context.world();
    const ItemIndex& index = context.document.index();
    std::vector<const Element*> found =
        inside != Id::None ? partsInside(context, inside)
                           : index.itemsSeenIn(dragged, otherCorner.space, otherCorner.camera);
    keepReachable(world, found, context.options);
    std::vector<const Element*> large;
    std::unordered_map<Id, Rect> boxes; // Keyed by parent.
    std::erase_if(found, [&](const Element* element) {
        const auto [known, isNew] = boxes.try_emplace(element->parent);
        if (isNew) {
            known->second =
                otherCorner.from(world, spaceOf(world, element->id)).inverse().bounds(dragged.corners());
        }
        const Rect& box = known->second;
        const Rect bounds = inside != Id::None ? treeBounds(world, *element) : index.boundsOf(element->id);
        if (box.contains(bounds)) {
            return false;
        }
        const bool isTouched = touchesBox(world, *element, box);
        const bool isLarge = length(bounds.size()) > length(box.size());
        if (isTouched && isLarge) {
            large.push_back(element);
        }
        return !isTouched || isLarge;
    });
    return idsOf(found.empty() ? large : found);
}

Ids allTargets(const ToolContext& context, Id inside) {
    if (inside != Id::None) {
        return idsOf(partsInside(context, inside));
    }
    std::vector<const Element*> items;
    for (const Layer& layer : context.world().settings.layers) {
        forEachItem(context.world(), layer.space, [&](const Element& item) { items.push_back(&item); });
    }
    keepReachable(context.world(), items, context.options);
    return idsOf(items);
}

} // namespace orb

#include "engine/render/ink_painter.h"

#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/render/joint_ink.h"
#include "engine/render/tile_painter.h"

namespace orb {
namespace {

/// Sizes on screen below which a Shape is drawn as a blot, and below which gears and pivots are left out.
constexpr double smallestTraced = 5;
constexpr double smallestMarked = 14;

/// Over art, a mark is this small and faint. The canvas brings it forward near the pointer.
constexpr double quietGearRadius = 4;
constexpr double quietPivotRadius = 2.75;
constexpr double quietOpacity = 0.55;

class InkPainter {
public:
    InkPainter(const Scene& scene, const Texture& stamps, ShapeFiller& filler, DrawList& list)
        : scene_(scene), world_(scene.world), ink_(*scene.ink), filler_(filler), list_(list),
          pen_(list, stamps, ink_.pixelRatio) {}

    void paint() {
        if (ink_.gridSpacing != Vec2{}) {
            paintGrid();
        }
        for (const SceneLayer& layer : scene_.layers) {
            list_.setClip(Rect::between({}, scene_.size));
            view_ = layer.view.toPicture;
            opacity_ = layer.isDimmed ? 0.45 : 1;
            paintItems(layer.items);
            for (const Element& tie : ink_.ties) {
                if (tie.parent == layer.space && shows(Kind::Joint)) {
                    paintJoint(tie);
                }
            }
        }
    }

private:
    /// The state that an Element inherits from its ancestors.
    struct Context {
        const Element* parent;
        Transform toPicture;
        bool isSelected;
        bool isLocked;
        bool hasArt; ///< A Sprite shows the item, so its marks keep out of the way.
    };

    bool shows(Kind kind) const { return !scene_.hiddenKinds.contains(kind); }

    double sizeOnScreen(const Rect& box) const {
        return std::max(box.width(), box.height()) / ink_.pixelRatio;
    }

    void setInk(Color color, bool isSelected) {
        pen_.color = isSelected ? ink_.colors.selection : color;
        pen_.color.alpha *= isSelected ? 1 : opacity_;
        pen_.width = isSelected ? 2 : 1.5;
    }

    /// Sets the pen for the halo under a selected line, which would otherwise be hard to see against a sky.
    void setHalo() {
        pen_.color = {1, 1, 1, 0.9};
        pen_.width = 4;
    }

    void paintGrid() {
        const Transform& toPicture = ink_.gridToPicture;
        Vec2 steps = ink_.gridSpacing * toPicture.xAxis.x;
        while (std::min(steps.x, steps.y) < 12 * ink_.pixelRatio) {
            steps = steps * 4;
        }
        list_.setPaint({.color = {0.5, 0.53, 0.58, 0.13}});
        const double thickness = std::floor(ink_.pixelRatio);
        const auto lineAt = [&](double origin, double step, int index) {
            return origin + (index - std::floor(origin / step)) * step;
        };
        for (int column = 0; lineAt(toPicture.origin.x, steps.x, column) < scene_.size.x; ++column) {
            const double x = std::floor(lineAt(toPicture.origin.x, steps.x, column));
            list_.fillConvex(Rect{x, 0, x + thickness, scene_.size.y}.corners());
        }
        for (int row = 0; lineAt(toPicture.origin.y, steps.y, row) < scene_.size.y; ++row) {
            const double y = std::floor(lineAt(toPicture.origin.y, steps.y, row));
            list_.fillConvex(Rect{0, y, scene_.size.x, y + thickness}.corners());
        }
    }

    void paintItems(const std::vector<const Element*>& items) {
        Context context{};
        std::vector<const Element*> joints;
        for (const Element* item : items) {
            if (context.parent == nullptr || context.parent->id != item->parent) {
                const Element& parent = world_.at(item->parent);
                context = {&parent, view_, false, isLocked(world_, parent), false};
            }
            if (item->is<Joint>()) {
                joints.push_back(item);
            } else if (context.parent->visible) {
                context.hasArt = shows(Kind::Sprite) && hasArt(world_, *item);
                paintTree(*item, context);
            }
        }
        for (const Element* joint : joints) {
            if (joint->visible && shows(Kind::Joint)) {
                paintJoint(*joint);
            }
        }
    }

    /// Paints an Element and its children, and returns their size on screen.
    double paintTree(const Element& element, Context context) {
        if (!element.visible) {
            return 0;
        }
        const bool isItselfSelected = ink_.isSelected(element.id);
        context.isSelected = context.isSelected || isItselfSelected;
        context.isLocked = context.isLocked || element.locked;
        if (element.is<Body>() && !context.isSelected && scene_.showing.waitingPieces.contains(element.id)) {
            paintWaitingPiece(element);
            return 0;
        }
        // A Body's gear is drawn later, over its Shapes, and Joints are drawn last.
        double size =
            !shows(element.kind())
                ? 0
                : dispatch(
                      element, [](const OneOf<WorldSpace, StaticBody, Body, Joint> auto&) { return 0.0; },
                      [&](const Shape&) { return paintShape(element, context); },
                      [&](const Sprite&) { return paintSpriteMarks(element, context, isItselfSelected); },
                      [&](const TileMap&) { return paintTileMapMarks(element, context); });
        for (const Element* child : world_.children(element.id)) {
            size = std::max(size, paintTree(*child, {&element, context.toPicture * localFrame(element),
                                                     context.isSelected, context.isLocked, context.hasArt}));
        }
        const bool hasRoom = size >= smallestMarked && (!ink_.isPlaying || context.isSelected);
        if (element.is<Body>() && shows(Kind::Body) && (size == 0 || hasRoom)) {
            paintGear(element, context, size);
        }
        return size;
    }

    /// `size` is that of the Body's parts on screen.
    void paintGear(const Element& body, const Context& context, double size) {
        double radius = gearRadius(body, view_.xAxis.x / ink_.pixelRatio);
        setInk({1, 1, 1, body.as<Body>().enabled ? 1 : 0.5}, size == 0 && context.isSelected);
        if (size > 0 && context.hasArt) {
            radius = std::min(radius, quietGearRadius);
            pen_.color.alpha *= quietOpacity;
        } else if (size > 0 && body.size == Vec2{}) {
            radius = std::min(radius, size * 0.3);
        }
        pen_.stamp(Stamp::Gear, view_(body.position), radius, body.as<Body>().angle);
    }

    double paintShape(const Element& element, const Context& context) {
        const auto& shape = element.as<Shape>();
        const PointSpan contour = contourInPicture(element, context.toPicture, buffer_);
        const Rect box =
            contour.empty() ? Rect::around(context.toPicture(element.position), 0) : boundsOf(contour);
        const double size = sizeOnScreen(box);
        if (!box.grown(16).intersects(list_.clip())) {
            return size;
        }
        const bool isFaulty = ink_.faulty.contains(element.id);
        const Color color = isFaulty ? ink_.colors.fault : inkOfShape(ink_.colors, element, *context.parent);
        // On a small picture, a halo would cover too much of it.
        if (context.isSelected && size >= (context.hasArt ? 6 : 2) * smallestMarked) {
            setHalo();
            pen_.width = context.hasArt ? 3 : pen_.width;
            pen_.path(contour, shape.hasArea());
        }
        setInk(color, context.isSelected);
        if (context.hasArt && !isFaulty) {
            pen_.width -= 0.5;
            pen_.color.alpha *= context.isSelected ? 1 : quietOpacity;
        }
        if (size < smallestTraced) {
            pen_.blot(box);
        } else {
            if (shape.hasArea() && size >= smallestMarked && !context.hasArt) {
                list_.setPaint({.color = {color.red, color.green, color.blue,
                                          (context.isSelected ? 0.2 : 0.1) * opacity_}});
                filler_.fill(list_, world_, element, context.toPicture, false);
            }
            pen_.path(contour, shape.hasArea());
            if (shape.type == ShapeType::Circle && context.parent->is<Body>() && !context.hasArt &&
                size > 2 * smallestMarked) {
                // A spoke shows the rotation.
                pen_.line(lerp(box.centre(), contour.front(), 0.6), contour.front());
            }
        }
        if (shape.isZone() && size > 3 * smallestMarked) {
            paintZone(element, context.toPicture, box.centre());
        }
        if (isFaulty) {
            markFault(box.centre());
        }
        return size;
    }

    double paintSpriteMarks(const Element& element, const Context& context, bool isItselfSelected) {
        const bool follows = followsShape(element, *context.parent);
        if (follows && !isItselfSelected) {
            return 0;
        }
        const Transform toPicture = context.toPicture * localFrame(element);
        std::array corners = spriteRect(element, *context.parent).corners();
        std::ranges::transform(corners, corners.begin(), toPicture);
        const double size = sizeOnScreen(boundsOf(corners));
        // A selected Body's own outline is enough.
        if (isItselfSelected || (context.isSelected && !hasShapes(*context.parent))) {
            setInk({}, true);
            pen_.width = 1.25;
            if (size >= 2 * smallestTraced) {
                pen_.path(corners, true);
            } else {
                pen_.color.alpha = 0.7;
                pen_.blot(Rect::centred(boundsOf(corners).centre(), boundsOf(corners).size() * 0.75));
            }
        }
        if (!ink_.isPlaying && !context.isLocked &&
            (size >= 1.5 * smallestMarked || element.size == Vec2{})) {
            const bool isQuiet = !isItselfSelected && element.size != Vec2{};
            setInk(ink_.colors.pivot, false);
            pen_.color.alpha *= isQuiet ? quietOpacity : 1;
            pen_.stamp(Stamp::Cross, toPicture.origin, isQuiet ? quietPivotRadius : pivotRadius);
        }
        return size;
    }

    bool hasShapes(const Element& holder) const {
        return holder.is<Shape>() ||
               (holder.is<Body>() && std::ranges::any_of(world_.children(holder.id), &Element::is<Shape>));
    }

    double paintTileMapMarks(const Element& element, const Context& context) {
        const Color solid = inkOfShape(ink_.colors, {.data = Shape{}}, *context.parent);
        if (shows(Kind::Shape)) {
            paintTileOutlines(world_, element.as<TileMap>(), context.toPicture * localFrame(element),
                              list_.clip(), ink_.smallestOutlinedCell, pen_, [&](bool isSensor) {
                                  setInk(isSensor ? ink_.colors.sensor : solid, false);
                                  pen_.color.alpha *= context.isSelected ? 1 : 0.6;
                              });
        }
        return sizeOnScreen(treeBounds(world_, element, view_));
    }

    /// Draws a waiting Piece as the cracks along which its whole will break.
    void paintWaitingPiece(const Element& body) {
        setInk({1, 1, 1, 0.85}, false);
        pen_.width = 1;
        for (const Element* shape : world_.children(body.id)) {
            if (shape->is<Shape>() && shows(Kind::Shape)) {
                const PointSpan contour = contourInPicture(*shape, view_ * localFrame(body), buffer_);
                pen_.path(contour, shape->as<Shape>().hasArea());
            }
        }
    }

    /// Draws waves for a fluid, one arrow for the zone's gravity, and three for its flow.
    void paintZone(const Element& element, const Transform& toPicture, Vec2 centre) {
        const auto& zone = element.as<Shape>();
        const double unit = 12 * ink_.pixelRatio;
        if (zone.zoneDensity > 0 || (zone.zoneDrag > 0 && zone.zoneFlow == Vec2{})) {
            for (const double level : {-0.3, 0.3}) {
                buffer_.clear();
                for (int i = -12; i <= 12; ++i) {
                    buffer_.push_back(centre + Vec2{i / 8.0, level + 0.15 * std::sin(i * 0.8)} * unit);
                }
                pen_.path(buffer_, false);
            }
            centre.x += 3 * unit;
        }
        if (zone.zoneGravity) {
            const Vec2 down = normalized(*zone.zoneGravity) * unit;
            pen_.stamp(Stamp::Ring, centre - down, 6);
            paintArrow(pen_, centre - down * 0.6, centre + down);
            centre.x += 3 * unit;
        }
        const Vec2 flow = normalized(toPicture.vector(zone.zoneFlow)) * unit;
        for (const double side : {-0.9, 0.0, 0.9}) {
            paintArrow(pen_, centre + perpendicular(flow) * side - flow,
                       centre + perpendicular(flow) * side + flow);
        }
    }

    void paintJoint(const Element& element) {
        const Anchors anchors = anchorsOf(world_, element);
        const Vec2 middle = view_(lerp(anchors.a, anchors.b, 0.5));
        const bool isFaulty = ink_.faulty.contains(element.id);
        if (ropeIds.contains(element.recipe) && !isFaulty) {
            paintRopeJoint(element, middle);
        } else {
            paintOwnJoint(element, isFaulty);
        }
        if (const auto strain = ink_.strains.find(element.id); strain != ink_.strains.end()) {
            paintStrain(pen_, middle, strain->second);
        }
        if (isFaulty) {
            markFault(middle);
        }
    }

    /// A Rope has one for each link, and their glyphs would hide it.
    void paintRopeJoint(const Element& element, Vec2 middle) {
        setInk(ink_.colors.joint, false);
        pen_.color.alpha *= ink_.isSelected(element.id) ? 1 : quietOpacity;
        pen_.stamp(Stamp::Dot, middle, 2);
    }

    void paintOwnJoint(const Element& element, bool isFaulty) {
        if (ink_.isSelected(element.id) && view_.xAxis.x > 0.4 * ink_.pixelRatio) {
            setHalo();
            pen_.width = 6;
            paintJointGlyph(pen_, world_, element, view_);
        }
        setInk(isFaulty ? ink_.colors.fault : ink_.colors.joint, false);
        if (ink_.isSelected(element.id)) {
            pen_.color = view_.xAxis.x > 0.4 * ink_.pixelRatio ? ink_.colors.joint : ink_.colors.selection;
            pen_.width = 2.25;
        }
        paintJointGlyph(pen_, world_, element, view_);
    }

    void markFault(Vec2 at) {
        pen_.color = ink_.colors.fault;
        pen_.stamp(Stamp::Dot, at, 10);
        pen_.color = {};
        pen_.stamp(Stamp::Cross, at, 6);
    }

    const Scene& scene_;
    const World& world_;
    const Ink& ink_;
    ShapeFiller& filler_;
    DrawList& list_;
    Pen pen_;
    Points buffer_;
    Transform view_;
    double opacity_ = 1;
};

} // namespace

void paintInk(const Scene& scene, const Texture& stamps, ShapeFiller& filler, DrawList& list) {
    InkPainter(scene, stamps, filler, list).paint();
}

bool hasArt(const World& world, const Element& element) {
    return element.visible && (element.is<Sprite>() ||
                               std::ranges::any_of(world.children(element.id), [&](const Element* child) {
                                   return hasArt(world, *child);
                               }));
}

Color inkOfShape(const InkColors& colors, const Element& shape, const Element& body) {
    if (shape.as<Shape>().sensor) {
        return colors.sensor;
    }
    return body.is<Body>() && (body.as<Body>().isDynamic() || body.as<Body>().manual) ? colors.moving
                                                                                      : colors.fixed;
}

} // namespace orb

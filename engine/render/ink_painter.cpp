#include "engine/render/ink_painter.h"

#include "engine/model/placement.h"
#include "engine/model/tree.h"
#include "engine/render/pen.h"

namespace orb {
namespace {

/// What is smaller than this on screen is a blot, and has no gear or pivot.
constexpr double smallestOutlined = 5;
constexpr double smallestMarked = 14;

class InkPainter {
public:
    InkPainter(const Scene& scene, const Texture& stamps, ShapeFiller& filler, DrawList& list)
        : scene_(scene), world_(scene.world), ink_(*scene.ink), filler_(filler), list_(list),
          pen_(list, stamps, ink_.pixelRatio) {}

    void paint() {
        if (ink_.gridSpacing > 0) {
            paintGrid();
        }
        for (const SceneLayer& layer : scene_.layers) {
            list_.setClip(Rect::between({}, scene_.size));
            view_ = layer.view.toPicture;
            opacity_ = layer.isDimmed ? 0.45 : 1;
            paintItems(layer.items);
        }
    }

private:
    /// What an Element takes over from those above it.
    struct Context {
        const Element* parent;
        Transform toPicture;
        bool isSelected;
        bool isLocked;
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

    /// Under a selected line, which would not otherwise read against a sky.
    void setHalo() {
        pen_.color = {1, 1, 1, 0.9};
        pen_.width = 4;
    }

    void paintGrid() {
        const Transform& toPicture = ink_.gridToPicture;
        double step = ink_.gridSpacing * toPicture.xAxis.x;
        while (step < 12 * ink_.pixelRatio) {
            step *= 4;
        }
        list_.setPaint({.color = {0.5, 0.53, 0.58, 0.13}});
        const double thickness = std::floor(ink_.pixelRatio);
        const auto firstLine = [&](double origin) { return origin - std::floor(origin / step) * step; };
        for (double x = firstLine(toPicture.origin.x); x < scene_.size.x; x += step) {
            list_.fillConvex(Rect{std::floor(x), 0, std::floor(x) + thickness, scene_.size.y}.corners());
        }
        for (double y = firstLine(toPicture.origin.y); y < scene_.size.y; y += step) {
            list_.fillConvex(Rect{0, std::floor(y), scene_.size.x, std::floor(y) + thickness}.corners());
        }
    }

    void paintItems(const std::vector<const Element*>& items) {
        Context context{};
        std::vector<const Element*> joints;
        for (const Element* item : items) {
            if (context.parent == nullptr || context.parent->id != item->parent) {
                const Element& parent = world_.at(item->parent);
                context = {&parent, view_, false, isLocked(world_, parent)};
            }
            if (item->is<Joint>()) {
                joints.push_back(item);
            } else if (context.parent->visible) {
                paintTree(*item, context);
            }
        }
        for (const Element* joint : joints) {
            if (joint->visible && shows(Kind::Joint)) {
                paintJoint(*joint);
            }
        }
    }

    /// Returns how large it and its children are on screen.
    double paintTree(const Element& element, Context context) {
        if (!element.visible) {
            return 0;
        }
        const bool isItselfSelected = ink_.isSelected(element.id);
        context.isSelected = context.isSelected || isItselfSelected;
        context.isLocked = context.isLocked || element.locked;
        double size = 0;
        if (element.is<Shape>() && shows(Kind::Shape)) {
            size = paintShape(element, context);
        } else if (element.is<Sprite>() && shows(Kind::Sprite)) {
            size = paintSpriteMarks(element, context, isItselfSelected);
        }
        for (const Element* child : world_.children(element.id)) {
            size = std::max(size, paintTree(*child, {&element, context.toPicture * localFrame(element),
                                                     context.isSelected, context.isLocked}));
        }
        if (element.is<Body>() && shows(Kind::Body) && (size == 0 || size >= smallestMarked)) {
            const double radius = gearRadius(element, view_.xAxis.x / ink_.pixelRatio);
            setInk({1, 1, 1, element.as<Body>().enabled ? 1 : 0.5}, size == 0 && context.isSelected);
            pen_.stamp(Stamp::Gear, view_(element.position),
                       size > 0 && element.size == Vec2{} ? std::min(radius, size * 0.3) : radius,
                       element.as<Body>().angle);
        }
        return size;
    }

    double paintShape(const Element& element, const Context& context) {
        const auto& shape = element.as<Shape>();
        const Outline outline = outlineInPicture(element, context.toPicture, buffer_);
        const Rect box =
            outline.empty() ? Rect::around(context.toPicture(element.position), 0) : boundsOf(outline);
        const double size = sizeOnScreen(box);
        if (!box.grown(16).intersects(list_.clip())) {
            return size;
        }
        const bool isFaulty = ink_.faulty.contains(element.id);
        const Color color = isFaulty ? ink_.colors.fault : inkOfShape(ink_.colors, element, *context.parent);
        if (context.isSelected && size >= 2 * smallestMarked) {
            setHalo();
            pen_.path(outline, shape.hasArea());
        }
        setInk(color, context.isSelected);
        if (size < smallestOutlined) {
            pen_.blot(box);
        } else {
            if (shape.hasArea() && size >= smallestMarked &&
                std::ranges::none_of(world_.children(element.id), &Element::visible)) {
                list_.setPaint({.color = {color.red, color.green, color.blue, 0.22 * opacity_}});
                filler_.fill(list_, world_, element, context.toPicture, false);
            }
            pen_.path(outline, shape.hasArea());
            if (shape.type == ShapeType::Circle && context.parent->is<Body>() && size > 2 * smallestMarked) {
                pen_.line(lerp(box.centre(), outline.front(), 0.6), outline.front()); // Shows it turning.
            }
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
        if (context.isSelected) {
            setInk({}, true);
            pen_.width = 1.25;
            if (size >= 2 * smallestOutlined) {
                pen_.path(corners, true);
            } else {
                pen_.color.alpha = 0.7;
                pen_.blot(Rect::centred(boundsOf(corners).centre(), boundsOf(corners).size() * 0.75));
            }
        }
        if (ink_.showsPivots && !context.isLocked &&
            (size >= 1.5 * smallestMarked || element.size == Vec2{})) {
            setInk({1, 0.2, 0.2}, false);
            pen_.stamp(Stamp::Cross, toPicture.origin, 5);
        }
        return size;
    }

    void paintJoint(const Element& element) {
        const auto& joint = element.as<Joint>();
        const Anchors anchors = anchorsOf(world_, element);
        const Vec2 a = view_(anchors.a);
        const Vec2 b = view_(anchors.b);
        const double size = std::clamp(8 * view_.xAxis.x / ink_.pixelRatio, 1.5, 4.5);
        const bool isFaulty = ink_.faulty.contains(element.id);
        if (ink_.isSelected(element.id) && size > 3) {
            setHalo();
            pen_.line(a, joint.type == JointType::Groove ? view_(grooveEndOf(world_, element)) : b);
            pen_.stamp(Stamp::Dot, b, joint.type == JointType::Pivot ? 2.4 * size : 1.5 * size);
        }
        setInk(isFaulty ? ink_.colors.fault : ink_.colors.joint, ink_.isSelected(element.id));
        switch (joint.type) {
        case JointType::Pin:
            pen_.line(a, b);
            pen_.stamp(Stamp::Dot, a, size);
            break;
        case JointType::Slide:
            paintSlide(joint, a, b, size);
            break;
        case JointType::Pivot:
            pen_.stamp(Stamp::Ring, a, 2 * size);
            break;
        case JointType::Groove:
            paintGroove(a, view_(grooveEndOf(world_, element)), size);
            break;
        }
        pen_.stamp(Stamp::Dot, b, joint.type == JointType::Pivot ? 0.6 * size : size);
        if (isFaulty) {
            markFault(lerp(a, b, 0.5));
        }
    }

    /// A dashed line, with a tick at each limit.
    void paintSlide(const Joint& joint, Vec2 a, Vec2 b, double size) {
        const Vec2 along = slideDirection({a, b});
        const Vec2 tick = perpendicular(along) * (1.3 * size * ink_.pixelRatio);
        pen_.dashedLine(a, a + along * std::max(distance(a, b), joint.max * view_.xAxis.x));
        for (const double limit : {joint.min, joint.max}) {
            const Vec2 at = a + along * (limit * view_.xAxis.x);
            pen_.line(at - tick, at + tick);
        }
        pen_.stamp(Stamp::Dot, a, size);
    }

    /// A slot with round ends.
    void paintGroove(Vec2 start, Vec2 end, double size) {
        const double heading = angleOf(end - start);
        buffer_.clear();
        for (int degrees = -90; degrees <= 270; degrees += 30) {
            const Vec2 spoke = direction(heading + degrees) * (1.3 * size * ink_.pixelRatio);
            if (degrees <= 90) {
                buffer_.push_back(end + spoke);
            }
            if (degrees >= 90) {
                buffer_.push_back(start + spoke);
            }
        }
        pen_.path(buffer_, true);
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

Color inkOfShape(const InkColors& colors, const Element& shape, const Element& body) {
    if (shape.as<Shape>().sensor) {
        return colors.sensor;
    }
    return body.is<Body>() && (body.as<Body>().isDynamic() || body.as<Body>().manual) ? colors.moving
                                                                                      : colors.fixed;
}

} // namespace orb

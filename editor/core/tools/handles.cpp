#include "editor/core/tools/handles.h"

#include "editor/core/document/units.h"
#include "editor/core/operations/geometry/vertices.h"
#include "editor/core/operations/physics/joint_points.h"
#include "editor/core/tools/behaviour_handles.h"
#include "editor/core/tools/rope_handles.h"
#include "engine/geometry/curves.h"
#include "engine/geometry/polygon.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/placement/placement.h"
#include "engine/model/recipes/recipe.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

// In pixels of the screen.
constexpr double roomForVertices = 14;
constexpr double stalkLength = 24;
constexpr double smallestFrame = 20; ///< Leaves the middle free, to drag the selection by.
constexpr double shortestSideWithHandle = 36;

class HandleMaker {
public:
    HandleMaker(const Document& document, const Pointer& pointer)
        : document_(document), world_(document.world()), selection_(document.selection()), pointer_(pointer),
          pixel_(pointer.pixel) {}

    Handles make() {
        if (const Element* element = world_.find(selection_.single())) {
            if (itemOf(world_, element->id) != nullptr) {
                addFor(*element);
                addParameterHandles(made_, world_, *element);
            }
        } else if (const RopePtr rope = soleRopeOf(world_, selection_.ids)) {
            made_.handles = handlesOfRope(*rope);
        } else if (const std::optional<Element> tie = selectedTieOf(world_, selection_)) {
            const Anchors anchors = anchorsOf(world_, *tie);
            made_.lines.push_back({{anchors.a, anchors.b}, false, Overlay::Style::Highlight});
            made_.lines.push_back({regularPolygon(lerp(anchors.a, anchors.b, 0.5), {14 * pixel_, 0}, 24),
                                   true, Overlay::Style::Highlight});
        } else {
            addForMany();
        }
        if (const Element* body = world_.find(selection_.inside); body != nullptr && body->is<Body>()) {
            made_.handles.push_back({Handle::Role::Origin, body->position, body->id});
        }
        return std::move(made_);
    }

private:
    void addForMany() {
        Rect box = Rect::none();
        const bool isFlat = std::ranges::all_of(world_.settings.layers, [&](const Layer& layer) {
            return pointer_.from(world_, layer.space) == Transform();
        });
        for (const Id id : selection_.ids) {
            const Rect known = isFlat ? document_.index().boundsOf(id) : Rect::none();
            box.include(known.isNone() && itemOf(world_, id) != nullptr
                            ? treeBounds(world_, world_.at(id), pointer_.from(world_, spaceOf(world_, id)))
                            : known);
        }
        if (!box.isNone()) {
            Frame frame{.box = box, .turnCentre = box.centre()};
            frame.keepsAspect =
                hasRecipes(world_.settings) &&
                !instancesAmong(world_, {selection_.ids.begin(), selection_.ids.end()}).empty();
            addFrame(frame, 0);
        }
    }

    void addFor(const Element& element) {
        if (element.is<Joint>()) {
            addJointPoints(element);
            return;
        }
        const Element* shape = handledShapeOf(world_, selection_);
        const Points vertices = shape != nullptr ? verticesOf(world_, *shape) : Points();
        const bool isBox = shape != nullptr && shape->as<Shape>().hasArea() &&
                           shape->as<Shape>().curve.empty() && isRectangle(vertices);
        const bool isCircle = shape != nullptr && shape->as<Shape>().type == ShapeType::Circle;
        // A character's outline is behind its picture, so its vertices wait until one goes inside.
        const bool isFigure = shape != nullptr && element.is<Body>() && selection_.inside == Id::None &&
                              std::ranges::any_of(world_.children(element.id), &Element::is<Sprite>);
        const bool showsVertices =
            !vertices.empty() && !isFigure && (!isBox || selection_.inside != Id::None);

        Frame frame = frameAround(element, shape != nullptr && !isFigure ? *shape : element,
                                  isBox ? PointSpan(vertices) : PointSpan());
        frame.keepsAspect = isCircle || !instancesAmong(world_, {element.id}).empty();
        if (!element.is<Shape>() || element.as<Shape>().type != ShapeType::Segment) {
            addFrame(frame, showsVertices ? roomForVertices : 0);
        }

        const bool isRoomy = std::max(frame.box.width(), frame.box.height()) >= smallestFrame * pixel_;
        if (isCircle && isRoomy && !isFigure) {
            made_.handles.push_back(
                {Handle::Role::Radius, frameOf(world_, shape->id)({shape->size.x, 0}), shape->id});
        } else if (element.is<Sprite>() && isRoomy && !followsShape(element, world_.at(element.parent))) {
            made_.handles.push_back({Handle::Role::Origin, frame.turnCentre, element.id});
        } else if (showsVertices && isRoomy) {
            addSolidSide(*shape);
            addTangents(*shape, vertices);
            for (std::size_t i = 0; i < vertices.size(); ++i) {
                made_.handles.push_back({Handle::Role::Vertex, vertices[i], shape->id, i});
            }
        }
    }

    void addTangents(const Element& shape, const Points& vertices) {
        if (!selection_.vertex) {
            return;
        }
        const std::size_t index = *selection_.vertex;
        for (double side = 0; const std::optional<Vec2>& end : tangentEndsOf(world_, shape, index)) {
            if (end) {
                made_.lines.push_back({{vertices[index], *end}});
                made_.handles.push_back({Handle::Role::Tangent, *end, shape.id, index, {side, 0}});
            }
            side = 1;
        }
    }

    /// Draws ticks on the side from which a one-sided Chain is solid.
    void addSolidSide(const Element& shape) {
        const SolidSide side = shape.as<Shape>().solidSide;
        if (side == SolidSide::Both || shapeFault(shape)) {
            return;
        }
        constexpr int ticks = 48;
        for (const auto& [point, heading] :
             stationsAlong(frameOf(world_, shape.parent).map(contourOf(shape)), false, ticks)) {
            made_.lines.push_back(
                {{point, point + direction(heading + (side == SolidSide::Left ? -90 : 90)) * (10 * pixel_)}});
        }
    }

    void addJointPoints(const Element& joint) {
        for (const auto& [which, at, stalkFrom] : handlesOfJoint(world_, joint, pixel_)) {
            if (stalkFrom != at) {
                made_.lines.push_back({{stalkFrom, at}});
            }
            made_.handles.push_back(
                {Handle::Role::JointPoint, at, joint.id, static_cast<std::size_t>(which)});
        }
    }

    Frame frameAround(const Element& element, const Element& measured, PointSpan rectangle) const {
        const Transform own = frameOf(world_, element.id);
        const bool isMirrored = (element.is<Sprite>() && element.as<Sprite>().scale.x < 0) ||
                                (element.is<TileMap>() && element.as<TileMap>().scale.x < 0);
        Frame frame{.angle = angleOf(isMirrored ? -own.xAxis : own.xAxis)};
        if (!rectangle.empty()) {
            frame.angle += std::remainder(angleOf(rectangle[1] - rectangle[0]) - frame.angle, 90);
        }
        frame.box = treeBounds(world_, measured, frame.toWorld().inverse());
        frame.turnCentre = element.is<Shape>() ? frame.toWorld()(frame.box.centre()) : own.origin;
        frame.shownAngle = frame.angle;
        if (element.is<Body>()) {
            frame.shownAngle = element.as<Body>().angle;
        } else if (element.is<Sprite>()) {
            frame.shownAngle = element.as<Sprite>().rotation;
        }
        return frame;
    }

    void addFrame(const Frame& frame, double padding) {
        made_.frame = frame;
        const Vec2 size = frame.box.grown(padding * pixel_).size();
        const double least = (frame.box.size() == Vec2{} ? 1.5 : 1) * smallestFrame * pixel_;
        const Rect shown =
            Rect::centred(frame.box.centre(), {std::max(size.x, least), std::max(size.y, least)});
        const Transform toWorld = frame.toWorld();
        made_.lines.push_back({toWorld.map(shown.corners()), true});

        const Vec2 top = shown.at({0.5, 0});
        const Vec2 knob = toWorld(top - Vec2{0, stalkLength * pixel_});
        made_.lines.push_back({{toWorld(top), knob}});
        made_.handles.push_back({Handle::Role::Rotate, knob});

        for (const double y : {0.0, 0.5, 1.0}) {
            for (const double x : {0.0, 0.5, 1.0}) {
                const bool stretches =
                    (x != 0.5 && frame.box.width() > 0) || (y != 0.5 && frame.box.height() > 0);
                const bool isCorner = x != 0.5 && y != 0.5;
                // The ends of a thin plank keep their handles, since its length is what gets changed.
                const bool hasRoom =
                    std::max(shown.width(), shown.height()) >= shortestSideWithHandle * pixel_;
                if (stretches && (isCorner || (hasRoom && !frame.keepsAspect))) {
                    made_.handles.push_back({.at = toWorld(shown.at({x, y})), .fraction = {x, y}});
                }
            }
        }
    }

    const Document& document_;
    const World& world_;
    const Selection& selection_;
    const Pointer& pointer_;
    double pixel_;
    Handles made_;
};

bool isLimit(const Handle& handle) {
    return handle.role == Handle::Role::JointPoint && isSetting(static_cast<JointPoint>(handle.index));
}

Overlay::Glyph glyphOf(const Handle& handle) {
    switch (handle.role) {
    case Handle::Role::Resize:
    case Handle::Role::Viewport:
    case Handle::Role::Bounds:
        return Overlay::Glyph::Square;
    case Handle::Role::Camera:
    case Handle::Role::Tangent:
    case Handle::Role::RopeBend:
    case Handle::Role::Parameter:
        return Overlay::Glyph::Diamond;
    case Handle::Role::Rotate:
        return Overlay::Glyph::Knob;
    case Handle::Role::Origin:
        return Overlay::Glyph::Pivot;
    default:
        return isLimit(handle) ? Overlay::Glyph::Diamond : Overlay::Glyph::Vertex;
    }
}

/// A frame's corners show that it can be resized. Its other handles wait for the pointer.
Overlay::Presence presenceOf(const Handle& handle) {
    const bool isOnSide = handle.fraction.x == 0.5 || handle.fraction.y == 0.5;
    return handle.role == Handle::Role::Resize && isOnSide ? Overlay::Presence::Vanishes
           : handle.role == Handle::Role::Resize || handle.role == Handle::Role::Rotate ||
                   handle.role == Handle::Role::Vertex
               ? Overlay::Presence::Shrinks
               : Overlay::Presence::Always;
}

} // namespace

const Handle* Handles::under(const Pointer& pointer) const {
    const Handle* nearest = nullptr;
    double least = infinity;
    for (const Handle& handle : handles) {
        const double reach = handle.role == Handle::Role::Origin ? pickReach : handleReach;
        const double gap = distance(pointer.at, handle.at);
        if (gap <= reach * pointer.pixel && gap <= least + 1e-3 * pointer.pixel) {
            nearest = &handle;
            least = gap;
        }
    }
    return nearest;
}

void Handles::addTo(Overlay& overlay, const Handle* lit, const Selection& selection) const {
    overlay.paths.insert(overlay.paths.end(), lines.begin(), lines.end());
    for (const Handle& handle : handles) {
        const bool isSelected = handle.role == Handle::Role::Vertex && selection.vertex == handle.index;
        overlay.marks.push_back({handle.at, glyphOf(handle), &handle == lit || isSelected,
                                 frame ? frame->angle : 0, presenceOf(handle)});
    }
}

Handles handlesOf(const Document& document, const Pointer& pointer) {
    return HandleMaker(document, pointer).make();
}

std::string_view hintFor(const Handle& handle) {
    switch (handle.role) {
    case Handle::Role::Resize:
        return "Drag to resize · Shift: keep the aspect · Alt: about the centre · Ctrl: no snapping";
    case Handle::Role::Rotate:
        return "Drag to rotate · Shift: steps of 15° · Ctrl: no snapping";
    case Handle::Role::Vertex:
        return "Drag the vertex · Double-click: smooth or corner · Shift: keep the axis · Ctrl: no snapping "
               "· Click, then Delete: remove it";
    case Handle::Role::Tangent:
        return "Drag to bend the curve · Alt: this side only · Double-click: let it follow its neighbours "
               "again";
    case Handle::Role::RopePoint:
        return "Drag an end to tie it elsewhere, or with Alt to free it · Double-click a waypoint to remove "
               "it";
    case Handle::Role::RopeBend:
        return "Drag to lay the rope through a new waypoint";
    case Handle::Role::Parameter:
        return "Drag to set how far it goes · Shift: keep to one axis · Ctrl: no snapping";
    case Handle::Role::Radius:
        return "Drag to set the radius · Ctrl: no snapping";
    case Handle::Role::Origin:
        return "Drag to move the point that it turns about · Ctrl: no snapping";
    case Handle::Role::Viewport:
        return "Drag to clip this Layer to a smaller viewport";
    case Handle::Role::Camera:
        return "Drag to move the Camera, which is where the view starts";
    case Handle::Role::Bounds:
        return handle.element == Id::None ? "Drag this side of the Camera Bounds"
                                          : "Drag this side of the Bounds, outside which a Body is disabled";
    case Handle::Role::JointPoint:
        break;
    }
    return hintFor(static_cast<JointPoint>(handle.index));
}

} // namespace orb

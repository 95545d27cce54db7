#include "editor/core/tools/select_drags.h"

#include "editor/core/document/units.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/geometry/vertices.h"
#include "editor/core/operations/physics/joint_points.h"
#include "editor/core/tools/behaviour_handles.h"
#include "editor/core/tools/camera_handles.h"
#include "editor/core/tools/dragged_selection.h"
#include "editor/core/tools/guides.h"
#include "editor/core/tools/picking.h"
#include "editor/core/tools/rope_handles.h"
#include "editor/core/tools/snapping.h"
#include "engine/model/placement/placement.h"
#include "engine/model/streaming/level.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

constexpr double smallestSide = 1;

/// With Shift, restricts `offset` to the axis along which `raw` is larger.
Vec2 keptToAxis(Vec2 offset, Vec2 raw, const Pointer& pointer) {
    if (!pointer.shift) {
        return offset;
    }
    return std::abs(raw.x) >= std::abs(raw.y) ? Vec2{offset.x, 0} : Vec2{0, offset.y};
}

/// Returns the snap points of `grabbed` that are nearest the press. A Body's origin comes last.
Points snapPointsOf(const World& world, const Element& grabbed, Vec2 press) {
    constexpr std::size_t most = 16;
    Points points = grabbed.is<Joint>() ? Points{anchorsOf(world, grabbed).a} : featuresOf(world, grabbed);
    const auto rank = [&](Vec2 point) {
        return std::pair(grabbed.is<Body>() && point == grabbed.position, distance(point, press));
    };
    std::ranges::sort(points, {}, rank);
    points.resize(std::min(points.size(), most));
    return points;
}

/// Returns the scale factors of a resize. An arm runs from the fixed point to the dragged point, and `arms`
/// arms span the frame.
Vec2 resizeFactors(Vec2 arm, Vec2 newArm, double arms, bool keepsAspect,
                   const std::function<double(double)>& round) {
    const auto along = [&](double was, double is) {
        const double side = std::abs(was) * arms;
        return side < 1e-9 ? 0 : std::max(round(side * is / was), smallestSide) / side;
    };
    const Vec2 factors{along(arm.x, newArm.x), along(arm.y, newArm.y)};
    if (keepsAspect && factors != Vec2{}) {
        return Vec2{1, 1} * std::max(factors.x, factors.y);
    }
    return {factors.x > 0 ? factors.x : 1, factors.y > 0 ? factors.y : 1};
}

DragPlan planResize(const ToolContext& context, const Pointer& press, const Handle& handle,
                    const Frame& frame) {
    const auto moved = std::make_shared<DraggedSelection>(context, press);
    return {.label = "Resize",
            .cursor = Cursor::Move,
            .step =
                [=](const Pointer& pointer, Overlay& overlay) {
                    const Snapper snapper(context, pointer, overlay);
                    const Transform toWorld = frame.toWorld();
                    const Vec2 dragged = frame.box.at(handle.fraction);
                    const Vec2 fixed =
                        pointer.alt ? frame.box.centre() : frame.box.at(Vec2{1, 1} - handle.fraction);
                    const Vec2 wanted = toWorld(dragged) + pointer.at - press.at;
                    const bool isPulled = snapper.pulls(wanted);
                    const Vec2 reached = toWorld.inverse()(isPulled ? snapper.point(wanted) : wanted);
                    const Vec2 factors = resizeFactors(dragged - fixed, reached - fixed, pointer.alt ? 2 : 1,
                                                       pointer.shift || frame.keepsAspect, [&](double side) {
                                                           return isPulled ? side : snapper.rounded(side);
                                                       });
                    const Rect box = Transform::scaling(factors).about(fixed).bounds(frame.box.corners());
                    overlay.paths.push_back({toWorld.map(box.corners()), true});
                    overlay.readout = fmt::format("{} × {}", brief(box.width()), brief(box.height()));
                    return moved->moving(
                        {toWorld * Transform::scaling(factors).about(fixed) * toWorld.inverse()}, pointer);
                },
            .addGhost = [moved](Overlay& overlay) { moved->addGhost(overlay); }};
}

DragPlan planRotate(const ToolContext& context, const Pointer& press, const Frame& frame) {
    const Vec2 centre = frame.turnCentre;
    const auto moved = std::make_shared<DraggedSelection>(context, press);
    return {.label = "Rotate",
            .cursor = Cursor::Rotate,
            .step =
                [=, turned = 0.0](const Pointer& pointer, Overlay& overlay) mutable {
                    turned += std::remainder(
                        angleOf(pointer.at - centre) - angleOf(press.at - centre) - turned, 360);
                    const double angle = Snapper(context, pointer, overlay).angle(frame.shownAngle + turned);
                    const Motion motion = Motion::rotation(angle - frame.shownAngle, centre);
                    overlay.paths.push_back({(motion.map * frame.toWorld()).map(frame.box.corners()), true});
                    overlay.paths.push_back({{centre, pointer.at}, false, Overlay::Style::Draft});
                    overlay.readout = brief(angle) + "°";
                    return moved->moving(motion, pointer);
                },
            .addGhost = [moved](Overlay& overlay) { moved->addGhost(overlay); }};
}

DragPlan planRadius(const ToolContext& context, const Pointer& press, const Handle& handle) {
    const Vec2 centre = frameOf(context.world(), handle.element).origin;
    return {.label = "Resize",
            .step = [=](const Pointer& pointer, Overlay& overlay) -> Transaction::Operation {
                const Snapper snapper(context, pointer, overlay);
                const Vec2 wanted = handle.at + pointer.at - press.at;
                const double reach = snapper.pulls(wanted) ? tidy(distance(snapper.point(wanted), centre))
                                                           : snapper.rounded(distance(wanted, centre));
                const double radius = std::max(reach, smallestSide / 2);
                overlay.readout = "r " + brief(radius);
                return [=](Transaction& edit) {
                    edit.modify(handle.element, [&](Element& circle) { circle.size.x = radius; });
                };
            }};
}

DragPlan planTangent(const Pointer& press, const Handle& handle) {
    return {.label = "Bend Curve",
            .step = [=](const Pointer& pointer, Overlay& /*overlay*/) -> Transaction::Operation {
                return [=](Transaction& edit) {
                    moveTangent(edit, handle.element, handle.index, handle.fraction.x > 0,
                                handle.at + pointer.at - press.at, pointer.alt);
                };
            }};
}

Transaction::Operation placing(const Handle& handle, Vec2 point) {
    return [=](Transaction& edit) {
        if (handle.role == Handle::Role::Vertex) {
            moveVertex(edit, handle.element, handle.index, point);
        } else if (handle.role == Handle::Role::Origin) {
            moveOrigin(edit, handle.element, point);
        } else {
            moveJointPoint(edit, handle.element, static_cast<JointPoint>(handle.index), point);
        }
    };
}

/// Marks the Shape's vertices as the world has them, since the dragged vertex may not reach the pointer.
void showVertices(const World& world, const Handle& dragged, Overlay& overlay) {
    const Points vertices = verticesOf(world, world.at(dragged.element));
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        overlay.marks.push_back({vertices[i], Overlay::Glyph::Vertex, i == dragged.index});
    }
    for (const std::optional<Vec2>& end : tangentEndsOf(world, world.at(dragged.element), dragged.index)) {
        if (end) {
            overlay.paths.push_back({{vertices[dragged.index], *end}});
            overlay.marks.push_back({*end, Overlay::Glyph::Diamond});
        }
    }
    overlay.readout =
        fmt::format("{}, {}", brief(vertices[dragged.index].x), brief(vertices[dragged.index].y));
}

/// Plans the drag of a Joint's limit, length or axis.
DragPlan planJointSetting(const ToolContext& context, const Pointer& press, const Handle& handle) {
    const auto which = static_cast<JointPoint>(handle.index);
    return {.label = "Adjust Joint",
            .step = [=](const Pointer& pointer, Overlay& /*overlay*/) -> Transaction::Operation {
                return [=, snaps = context.options.snapsToAngles && !pointer.ctrl](Transaction& edit) {
                    moveJointPoint(edit, handle.element, which, handle.at + pointer.at - press.at, snaps);
                };
            },
            .describe =
                [=](Overlay& overlay) {
                    overlay.readout = readingOf(context.world().at(handle.element).as<Joint>(), which);
                }};
}

/// Plans the drag of a vertex, an anchor or an origin.
DragPlan planPoint(const ToolContext& context, const Pointer& press, const Handle& handle) {
    const Element& element = context.world().at(handle.element);
    if (element.is<Joint>() && isSetting(static_cast<JointPoint>(handle.index))) {
        return planJointSetting(context, press, handle);
    }
    const char* label = element.is<Body>()     ? "Move Gear"
                        : element.is<Sprite>() ? "Move Pivot"
                        : element.is<Joint>()  ? "Move Anchor"
                                               : "Move Vertex";
    return {.label = label, .step = [=](const Pointer& pointer, Overlay& overlay) {
                const Vec2 raw = pointer.at - press.at;
                const Vec2 snapped = Snapper(context, pointer, overlay).point(handle.at + raw);
                const Vec2 point = handle.at + keptToAxis(snapped - handle.at, raw, pointer);
                overlay.readout = fmt::format("{}, {}", brief(point.x), brief(point.y));
                return placing(handle, point);
            }};
}

std::optional<Cell> areaAt(const ToolContext& context, const Pointer& pointer) {
    const WorldSettings& settings = context.world().settings;
    const Layer* layer = settings.layerOf(context.document.activeSpace());
    if (!context.options.showsAreas || layer == nullptr || !isStreamed(settings, *layer)) {
        return std::nullopt;
    }
    return AreaGrid{settings.areaSize}.cellAt(pointer.in(context.world(), layer->space).at);
}

} // namespace

DragPlan planMove(const ToolContext& context, const Pointer& press, Id grabbed) {
    const auto moved = std::make_shared<DraggedSelection>(context, press);
    const bool isGuided = context.options.snapsToGuides && !context.options.snapsToGrid;
    const Points features = snapPointsOf(context.world(), context.world().at(grabbed), press.at);
    return {
        .label = press.alt ? "Duplicate" : "Move",
        .hint = "Shift: keep the axis · Ctrl: no snapping · Esc: cancel",
        .cursor = Cursor::Move,
        .step =
            [=](const Pointer& pointer, Overlay& overlay) {
                const Vec2 raw = pointer.at - press.at;
                Vec2 offset =
                    Snapper(context, pointer, overlay).offset(features, keptToAxis(raw, raw, pointer));
                if (isGuided && !moved->box().isNone() && overlay.marks.empty() && !pointer.ctrl) {
                    offset = guidedOffset(context, pointer, moved->box(), offset, overlay);
                }
                offset = keptToAxis(offset, raw, pointer);
                overlay.readout = fmt::format("Δ {}, {}", brief(offset.x), brief(offset.y));
                return moved->moving(Motion::shift(offset), pointer, press.alt);
            },
        .addGhost = [moved](Overlay& overlay) { moved->addGhost(overlay); },
    };
}

DragPlan planBox(const ToolContext& context, const Pointer& press) {
    const Selection& before = context.document.selection();
    const Selection base =
        press.shift ? Selection{before.ids, before.inside} : Selection{.area = areaAt(context, press)};
    const Element* entered = context.world().find(before.inside);
    const Id inside = entered != nullptr && entered->is<Body>() ? entered->id : Id::None;
    const auto grouping =
        std::make_shared<const Grouping>(context.world(), press.shift ? before : Selection());
    return {
        .hint = "Shift: add to the selection · Ctrl: parts of Groups · Esc: cancel",
        .cursor = Cursor::Arrow,
        .step = [=](const Pointer& pointer, Overlay& overlay) -> Transaction::Operation {
            const Rect box = Rect::between(press.at, pointer.at);
            Selection selection{base.ids, inside};
            for (const Id touched : targetsIn(context, press.at, pointer, inside)) {
                if (selection.ids.insert(touched).second && !pointer.ctrl) {
                    const std::optional<Unit> unit = grouping->unitOf(touched);
                    if (unit) {
                        selection.ids.insert(grouping->itemsOf(*unit).begin(),
                                             grouping->itemsOf(*unit).end());
                    }
                }
            }
            overlay.addBox(box, Overlay::Style::Band);
            overlay.readout = fmt::format("{} selected", selection.ids.size());
            return [selection = std::move(selection)](Transaction& edit) { edit.select(selection); };
        },
        .click = [=] { context.document.select(base); },
    };
}

DragPlan planHandleDrag(const ToolContext& context, const Pointer& press, const Handle& handle,
                        const std::optional<Frame>& frame) {
    DragPlan plan;
    switch (handle.role) {
    case Handle::Role::Resize:
        plan = planResize(context, press, handle, *frame);
        break;
    case Handle::Role::Rotate:
        plan = planRotate(context, press, *frame);
        break;
    case Handle::Role::RopePoint:
    case Handle::Role::RopeBend:
        plan = planRopeDrag(context, press, handle);
        break;
    case Handle::Role::Parameter:
        plan = planParameterDrag(context, press, handle);
        break;
    case Handle::Role::Tangent:
        plan = planTangent(press, handle);
        break;
    case Handle::Role::Radius:
        plan = planRadius(context, press, handle);
        break;
    case Handle::Role::Viewport:
    case Handle::Role::Camera:
    case Handle::Role::Bounds:
        plan = planCameraDrag(context, press, handle);
        break;
    default:
        plan = planPoint(context, press, handle);
    }
    if (handle.role == Handle::Role::Vertex || handle.role == Handle::Role::Tangent) {
        plan.describe = [context, handle](Overlay& overlay) {
            showVertices(context.world(), handle, overlay);
        };
    }
    plan.hint = std::string(hintFor(handle)) + " · Esc: cancel";
    return plan;
}

} // namespace orb

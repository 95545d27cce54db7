#include "editor/core/tools/camera_handles.h"

#include "editor/core/operations/elements/tidy.h"
#include "editor/core/tools/snapping.h"

namespace orb {

namespace {

using Step = std::function<Transaction::Operation(Vec2 point, Overlay&)>;

Step resizingViewport(const World& world, Id space) {
    const Vec2 centre = viewportOf(world, space, cameraOf(world)).centre();
    const Vec2 whole = world.settings.resolution;
    const double zoom = world.settings.layerOf(space)->fixed ? 1 : world.settings.zoom;
    return [=](Vec2 point, Overlay& overlay) -> Transaction::Operation {
        const Vec2 wanted = Rect::between(centre, point).size() * (2 * zoom);
        const Vec2 size{std::clamp(std::round(wanted.x), 1.0, whole.x),
                        std::clamp(std::round(wanted.y), 1.0, whole.y)};
        overlay.readout = fmt::format("{} × {}", brief(size.x), brief(size.y));
        return [=](Transaction& edit) {
            edit.modify(space, [&](Element& element) { element.size = size == whole ? Vec2{} : size; });
        };
    };
}

Step movingCamera(const World& world, Id space, Vec2 start) {
    const Vec2 speed = world.settings.layerOf(space)->scrolling();
    return [&world, speed, start, before = cameraOf(world)](Vec2 point,
                                                            Overlay& overlay) -> Transaction::Operation {
        const Vec2 offset = point - start;
        const Vec2 camera = tidy(boundedCamera(world, before + Vec2{speed.x != 0 ? offset.x / speed.x : 0,
                                                                    speed.y != 0 ? offset.y / speed.y : 0}));
        overlay.readout = fmt::format("Camera {}, {}", brief(camera.x), brief(camera.y));
        return [=](Transaction& edit) { edit.settings().camera = camera; };
    };
}

/// Resizes the bounds of the WorldSpace `space`, or the CameraBounds if `space` is `Id::None`.
Step resizingBounds(const World& world, Id space, Vec2 fraction) {
    const Rect start =
        space == Id::None ? *world.settings.cameraBounds : *world.at(space).as<WorldSpace>().bounds;
    return [before = start, space, fraction](Vec2 point, Overlay& overlay) -> Transaction::Operation {
        Rect box = before;
        if (fraction.x == 0) {
            box.left = std::min(point.x, box.right - 1);
        } else if (fraction.x == 1) {
            box.right = std::max(point.x, box.left + 1);
        }
        if (fraction.y == 0) {
            box.top = std::min(point.y, box.bottom - 1);
        } else if (fraction.y == 1) {
            box.bottom = std::max(point.y, box.top + 1);
        }
        overlay.readout = fmt::format("{} × {}", brief(box.width()), brief(box.height()));
        return [=](Transaction& edit) {
            if (space == Id::None) {
                edit.settings().cameraBounds = box;
            } else {
                edit.modify(space, [&](Element& element) { element.as<WorldSpace>().bounds = box; });
            }
        };
    };
}

/// Each side has one handle, which keeps level with the pointer: a long level's corners are far away.
void addSides(Handles& made, const Rect& bounds, Id space, const Pointer& pointer, double nearness) {
    const Vec2 level{std::clamp(pointer.at.x, bounds.left, bounds.right),
                     std::clamp(pointer.at.y, bounds.top, bounds.bottom)};
    for (const Vec2 side : {Vec2{0, 0.5}, Vec2{1, 0.5}, Vec2{0.5, 0}, Vec2{0.5, 1}}) {
        const Vec2 at = side.y == 0.5 ? Vec2{bounds.at(side).x, level.y} : Vec2{level.x, bounds.at(side).y};
        if (pointer.isNear(at, nearness) && made.under(pointer) == nullptr) {
            made.handles.push_back(
                {.role = Handle::Role::Bounds, .at = at, .element = space, .fraction = side});
        }
    }
}

} // namespace

Handles cameraHandlesOf(const World& world, const Pointer& pointer) {
    constexpr double nearness = 40; // Bounds handles show only within this many screen pixels of the pointer.
    Handles made;
    const Layer* layer = world.settings.layerOf(pointer.space);
    if (layer == nullptr || layer->isUnread() || !pointer.isOnCanvas) {
        return made;
    }
    const auto isNearEdge = [&](const Rect& box) {
        return box.grown(nearness * pointer.pixel).contains(pointer.at) &&
               !box.grown(-nearness * pointer.pixel).contains(pointer.at);
    };
    if (const Rect view = viewportOf(world, layer->space, cameraOf(world)); isNearEdge(view)) {
        for (const Vec2 corner : Rect{0, 0, 1, 1}.corners()) {
            made.handles.push_back(
                {.role = Handle::Role::Viewport, .at = view.at(corner), .fraction = corner});
        }
        if (layer->scrolling() != Vec2{}) {
            made.handles.push_back({Handle::Role::Camera, view.at({0.5, 0})});
        }
    }
    const std::optional<Rect>& bounds = world.settings.cameraBounds;
    if (bounds && pointer.from(world, cameraSpaceOf(world)) == Transform()) {
        addSides(made, *bounds, Id::None, pointer, nearness);
    }
    if (const std::optional<Rect>& own = world.at(layer->space).as<WorldSpace>().bounds) {
        addSides(made, *own, layer->space, pointer, nearness);
    }
    return made;
}

DragPlan planCameraDrag(const ToolContext& context, const Pointer& press, const Handle& handle) {
    const World& world = context.world();
    const auto [label, step] =
        handle.role == Handle::Role::Viewport
            ? std::pair("Resize Viewport", resizingViewport(world, press.space))
        : handle.role == Handle::Role::Camera
            ? std::pair("Move Camera", movingCamera(world, press.space, handle.at))
            : std::pair("Resize Bounds", resizingBounds(world, handle.element, handle.fraction));
    return {.label = label,
            .cursor = Cursor::Move,
            .step = [=, follow = step](const Pointer& pointer, Overlay& overlay) {
                return follow(Snapper(context, pointer, overlay).point(handle.at + pointer.at - press.at),
                              overlay);
            }};
}

} // namespace orb

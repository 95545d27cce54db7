#pragma once

#include "editor/core/tools/drag.h"

/// What the tools that draw Shapes and Sprites share.
namespace orb {

/// The point where a drawing begins, and the Element that will hold the result.
struct DrawingStart {
    Vec2 point;
    Id holder = Id::None;
};

/// A Shape joins the gear that it is begun on, or with Ctrl the Body of the Shape that it is begun on.
DrawingStart shapeStartAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay);

/// A Sprite joins the gear or Shape that it is begun on.
DrawingStart spriteStartAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay);

/// Highlights the Element that would hold a Shape begun at `pointer`, and describes the result in the hint.
Overlay previewShape(const ToolContext& context, const Pointer& pointer, std::string_view how);

/// Returns an operation that adds `shape` and selects it, or selects its Body if that has no other Shape.
Transaction::Operation addingShape(const ToolContext& context, Element shape, Id holder);

using ShapeAdder = Transaction::Operation (*)(const ToolContext& context, Element shape, Id holder);

/// Starts a polygon. Dragging the first press draws a regular polygon; clicking places one point at a time.
GesturePtr startPolygon(const ToolContext& context, const Pointer& press, ShapeAdder adding);

/// The box that a drag spans. Shift gives it the proportions `aspect`, and Alt centres it on `start`.
Rect draggedBox(const ToolContext& context, Vec2 start, const Pointer& pointer, Overlay& overlay,
                Vec2 aspect = {1, 1});

inline constexpr std::string_view boxHint =
    "Shift: keep the proportions · Alt: from the centre · Ctrl: no snapping · Esc: cancel";

} // namespace orb

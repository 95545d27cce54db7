#pragma once

#include "editor/core/tools/drag.h"

/// What the tools that draw Shapes and Sprites share.
namespace orb {

/// Where a drawing begins, and what it joins.
struct DrawingStart {
    Vec2 point;
    Id holder = Id::None;
};

/// A Shape joins the gear that it is begun on, or with Ctrl the Body of the Shape that it is begun on.
DrawingStart shapeStartAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay);

/// A Sprite joins the gear or Shape that it is begun on.
DrawingStart spriteStartAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay);

/// Lights up the holder of a Shape that would begin here, and says what it would be.
Overlay previewShape(const ToolContext& context, const Pointer& pointer, std::string_view how);

/// Adds the Shape and selects it, or its Body if that has no other.
Transaction::Operation addingShape(const ToolContext& context, Element shape, Id holder);

using ShapeAdder = Transaction::Operation (*)(const ToolContext& context, Element shape, Id holder);

/// A first press that is dragged draws a regular polygon. One that is not starts a run of clicks.
GesturePtr startPolygon(const ToolContext& context, const Pointer& press, ShapeAdder adding);

/// The box that a drag spans. Shift gives it the proportions `aspect`, and Alt centres it on `start`.
Rect draggedBox(const ToolContext& context, Vec2 start, const Pointer& pointer, Overlay& overlay,
                Vec2 aspect = {1, 1});

inline constexpr std::string_view boxHint =
    "Shift: keep the proportions · Alt: from the centre · Ctrl: no snapping · Esc: cancel";

} // namespace orb

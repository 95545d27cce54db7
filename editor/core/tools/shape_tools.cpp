#include "editor/core/tools/drawing.h"
#include "editor/core/tools/snapping.h"
#include "editor/core/tools/tool_table.h"

namespace orb {

namespace {

/// Draws one Shape with one drag.
class ShapeTool : public Tool {
public:
    using ShapeMaker = Element (*)(const ToolContext&, Vec2 start, const Pointer&, Overlay&);

    ShapeTool(std::string_view name, std::string_view how, std::string_view dragHint, ShapeMaker contour)
        : name_(name), how_(how), dragHint_(dragHint), contour_(contour) {}

    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Overlay unused;
        const DrawingStart start = shapeStartAt(context, pointer, unused);
        return startDrag(context.document, pointer,
                         {
                             .label = fmt::format("Draw {}", name_),
                             .hint = std::string(dragHint_),
                             .step =
                                 [context, start, contour = contour_](const Pointer& now, Overlay& overlay) {
                                     return addingShape(context, contour(context, start.point, now, overlay),
                                                        start.holder);
                                 },
                         });
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        return previewShape(context, pointer, how_);
    }

private:
    std::string_view name_;
    std::string_view how_;
    std::string_view dragHint_;
    ShapeMaker contour_;
};

Element draggedCircle(const ToolContext& context, Vec2 start, const Pointer& pointer, Overlay& overlay) {
    const Snapper snapper(context, pointer, overlay);
    const double radius = snapper.pulls(pointer.at) ? distance(start, snapper.point(pointer.at))
                                                    : snapper.rounded(distance(start, pointer.at));
    overlay.readout = "r " + brief(radius);
    return circleAt(start, radius);
}

/// Returns a capsule that fills `box`. Each end has a short flat, so that it stands still on level ground.
Points capsuleIn(const Rect& box) {
    constexpr int sidesInAQuarter = 3;
    const double radius = std::min(box.width(), box.height()) * 0.44;
    const std::array centres = box.grown(-radius).corners();
    Points points;
    for (std::size_t corner = 0; corner < centres.size(); ++corner) {
        for (int i = 0; i <= sidesInAQuarter; ++i) {
            points.push_back(centres[corner] +
                             direction(180 + 90 * (static_cast<double>(corner) + 1.0 * i / sidesInAQuarter)) *
                                 radius);
        }
    }
    return points;
}

Element draggedRectangle(const ToolContext& context, Vec2 start, const Pointer& pointer, Overlay& overlay) {
    const Rect box = draggedBox(context, start, pointer, overlay);
    const std::array corners = box.corners();
    return polygonThrough(context.options.drawsCapsules ? capsuleIn(box)
                                                        : Points(corners.begin(), corners.end()));
}

Element draggedSegment(const ToolContext& context, Vec2 start, const Pointer& pointer, Overlay& overlay) {
    const Vec2 end = Snapper(context, pointer, overlay).lineEnd(start, pointer.at);
    overlay.readout = fmt::format("{} px  {}°", brief(distance(start, end)), brief(angleOf(end - start)));
    return segmentBetween(start, end);
}

} // namespace

std::unique_ptr<Tool> makeCircleTool() {
    return std::make_unique<ShapeTool>("Circle", "Drag from the centre", "Ctrl: no snapping · Esc: cancel",
                                       draggedCircle);
}

std::unique_ptr<Tool> makeRectangleTool() {
    return std::make_unique<ShapeTool>("Rectangle", "Drag from corner to corner", boxHint, draggedRectangle);
}

std::unique_ptr<Tool> makeSegmentTool() {
    return std::make_unique<ShapeTool>("Segment", "Drag from end to end",
                                       "Shift: steps of 15° · Ctrl: no snapping · Esc: cancel",
                                       draggedSegment);
}

} // namespace orb

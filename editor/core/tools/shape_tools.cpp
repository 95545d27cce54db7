#include "editor/core/tools/drawing.h"
#include "editor/core/tools/snapping.h"

namespace orb {

namespace {

/// Draws one Shape with one drag.
class ShapeTool : public Tool {
public:
    using Outliner = Element (*)(const ToolContext&, Vec2 start, const Pointer&, Overlay&);

    ShapeTool(std::string_view name, std::string_view how, std::string_view dragHint, Outliner outline)
        : name_(name), how_(how), dragHint_(dragHint), outline_(outline) {}

    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Overlay unused;
        const DrawingStart start = shapeStartAt(context, pointer, unused);
        return startDrag(context.document, pointer,
                         {
                             .label = fmt::format("Draw {}", name_),
                             .hint = std::string(dragHint_),
                             .step =
                                 [context, start, outline = outline_](const Pointer& now, Overlay& overlay) {
                                     return addingShape(context, outline(context, start.point, now, overlay),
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
    Outliner outline_;
};

Element outlineCircle(const ToolContext& context, Vec2 start, const Pointer& pointer, Overlay& overlay) {
    const Snapper snapper(context, pointer, overlay);
    const double radius = snapper.pulls(pointer.at) ? distance(start, snapper.point(pointer.at))
                                                    : snapper.rounded(distance(start, pointer.at));
    overlay.readout = "r " + brief(radius);
    return circleAt(start, radius);
}

Element outlineRectangle(const ToolContext& context, Vec2 start, const Pointer& pointer, Overlay& overlay) {
    const std::array corners = draggedBox(context, start, pointer, overlay).corners();
    return polygonThrough({corners.begin(), corners.end()});
}

Element outlineSegment(const ToolContext& context, Vec2 start, const Pointer& pointer, Overlay& overlay) {
    const Vec2 end = Snapper(context, pointer, overlay).lineEnd(start, pointer.at);
    overlay.readout = fmt::format("{} px  {}°", brief(distance(start, end)), brief(angleOf(end - start)));
    return segmentBetween(start, end);
}

} // namespace

std::unique_ptr<Tool> makeCircleTool() {
    return std::make_unique<ShapeTool>("Circle", "Drag from the centre", "Ctrl: no snapping · Esc: cancel",
                                       outlineCircle);
}

std::unique_ptr<Tool> makeRectangleTool() {
    return std::make_unique<ShapeTool>("Rectangle", "Drag from corner to corner", boxHint, outlineRectangle);
}

std::unique_ptr<Tool> makeSegmentTool() {
    return std::make_unique<ShapeTool>("Segment", "Drag from end to end",
                                       "Shift: steps of 15° · Ctrl: no snapping · Esc: cancel",
                                       outlineSegment);
}

} // namespace orb

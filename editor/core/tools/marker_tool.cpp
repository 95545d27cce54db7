#include "editor/core/operations/content/markers.h"
#include "editor/core/tools/drawing.h"
#include "editor/core/tools/snapping.h"
#include "editor/core/tools/tool_table.h"

namespace orb {

namespace {

constexpr double pointRadius = 16;

Transaction::Operation addingMarker(const ToolContext& context, Element shape, Id /*holder*/) {
    return [shape = std::move(shape), className = context.options.markerClass](Transaction& edit) {
        edit.select(Ids{addMarker(edit, shape, className)});
    };
}

class MarkerTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        if (context.options.marksPaths) {
            return startPolygon(context, pointer, addingMarker);
        }
        Overlay unused;
        const Vec2 start = Snapper(context, pointer, unused, Snapper::Own::Attracts).point(pointer.at);
        const auto step = [=](const Pointer& now, Overlay& overlay) {
            if (now.isNear(pointer.at, 2 * clickSlop)) {
                return addingMarker(context, circleAt(start, pointRadius), Id::None);
            }
            const std::array corners = draggedBox(context, start, now, overlay).corners();
            return addingMarker(context, polygonThrough({corners.begin(), corners.end()}), Id::None);
        };
        return startDrag(
            context.document, pointer,
            {.label = "Add Marker", .hint = std::string(boxHint), .step = step, .startsAtPress = true});
    }

    GesturePtr doubleClick(const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return nullptr;
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        Overlay overlay{.hint = context.options.marksPaths
                                    ? "Click point by point for a path, and double-click to end it"
                                    : "Click for a spawn point, or drag a box for a trigger",
                        .cursor = Cursor::Cross};
        if (pointer.isOnCanvas) {
            Snapper(context, pointer, overlay, Snapper::Own::Attracts).point(pointer.at);
        }
        return overlay;
    }
};

} // namespace

std::unique_ptr<Tool> makeMarkerTool() {
    return std::make_unique<MarkerTool>();
}

} // namespace orb

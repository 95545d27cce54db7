#include "editor/core/tools/drag.h"
#include "editor/core/tools/snapping.h"
#include "editor/core/tools/tool_table.h"

namespace orb {

namespace {

class BodyTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Overlay unused;
        const Vec2 start = Snapper(context, pointer, unused, Snapper::Own::Attracts).point(pointer.at);
        return startDrag(context.document, pointer,
                         {
                             .label = "Place Body",
                             .hint = "Ctrl: no snapping · Esc: cancel",
                             .step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                                 const Vec2 point = now.isNear(pointer.at, clickSlop)
                                                        ? start
                                                        : Snapper(context, now, overlay).point(now.at);
                                 overlay.readout = fmt::format("{}, {}", brief(point.x), brief(point.y));
                                 return
                                     [point](Transaction& edit) { edit.select(Ids{addBody(edit, point)}); };
                             },
                             .startsAtPress = true,
                         });
    }

    GesturePtr doubleClick(const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return nullptr;
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        Overlay overlay{.hint = "Click to place a Body, then begin Shapes and Sprites on its gear",
                        .cursor = Cursor::Cross};
        if (pointer.isOnCanvas) {
            Snapper(context, pointer, overlay, Snapper::Own::Attracts).point(pointer.at);
        }
        return overlay;
    }
};

} // namespace

std::unique_ptr<Tool> makeBodyTool() {
    return std::make_unique<BodyTool>();
}

} // namespace orb

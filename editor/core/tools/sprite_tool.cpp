#include "editor/core/tools/drawing.h"
#include "editor/core/tools/tool_table.h"

namespace orb {

namespace {

class SpriteTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Overlay unused;
        const DrawingStart start = spriteStartAt(context, pointer, unused);
        return startDrag(
            context.document, pointer,
            {
                .label = "Draw Sprite",
                .hint = std::string(boxHint),
                .step = [context, start](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                    const Rect box = draggedBox(context, start.point, now, overlay);
                    return [=](Transaction& edit) { edit.select(Ids{addSprite(edit, box, start.holder)}); };
                },
            });
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        Overlay overlay{.cursor = Cursor::Cross};
        const bool joins = pointer.isOnCanvas && spriteStartAt(context, pointer, overlay).holder != Id::None;
        overlay.hint =
            joins ? "Drag a box · It joins what is lit"
                  : "Drag a box, or drop an image on the canvas · Begin on a gear or a Shape to join it";
        return overlay;
    }
};

} // namespace

std::unique_ptr<Tool> makeSpriteTool() {
    return std::make_unique<SpriteTool>();
}

} // namespace orb

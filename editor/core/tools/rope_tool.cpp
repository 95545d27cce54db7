#include "editor/core/operations/physics/rope.h"
#include "editor/core/tools/drag.h"
#include "editor/core/tools/joint_ends.h"
#include "editor/core/tools/tool_table.h"

namespace orb {

namespace {

class RopeTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Overlay unused;
        const JointEnd start = endAt(context, pointer, unused);
        const RopeKind kind = context.options.ropeKind;
        const std::uint64_t editCount = context.document.editCount();
        return startDrag(context.document, pointer,
                         {
                             .label = fmt::format("Add {}", ropeKindNames[static_cast<std::size_t>(kind)]),
                             .hint = "Release on a Body, or anywhere else to fix it there · Alt: leave this "
                                     "end free · Esc: cancel",
                             .step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                                 // Once the world shows the dragged rope, the selection is that rope.
                                 const IdSet& selected = context.document.selection().ids;
                                 const Ids drafted = context.document.editCount() == editCount
                                                         ? Ids()
                                                         : Ids(selected.begin(), selected.end());
                                 JointEnd end = endAt(context, now, overlay, start.body, drafted);
                                 end.body = now.alt ? Id::None : end.body;
                                 overlay.readout = brief(distance(start.point, end.point)) + " px";
                                 return [=](Transaction& edit) { addRope(edit, kind, start, end); };
                             },
                             .isAllOrNothing = true,
                         });
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        Overlay overlay{
            .hint =
                "Drag between two points. An end on a Body is tied to it, and any other is fixed in place",
            .cursor = Cursor::Cross};
        if (pointer.isOnCanvas) {
            endAt(context, pointer, overlay);
        }
        return overlay;
    }
};

} // namespace

std::unique_ptr<Tool> makeRopeTool() {
    return std::make_unique<RopeTool>();
}

} // namespace orb

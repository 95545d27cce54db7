#include "editor/core/operations/groups.h"
#include "editor/core/operations/rope.h"
#include "editor/core/tools/drag.h"
#include "editor/core/tools/joint_ends.h"

namespace orb {

namespace {

class RopeTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Overlay unused;
        const JointEnd start = endAt(context, pointer, unused);
        const RopeKind kind = context.options.ropeKind;

        const auto drafted = std::make_shared<Ids>();
        return startDrag(context.document, pointer,
                         {
                             .label = fmt::format("Add {}", ropeKindNames[static_cast<std::size_t>(kind)]),
                             .hint = "Release on a Body, or anywhere else to fix it there · Alt: leave this "
                                     "end free · Esc: cancel",
                             .step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                                 JointEnd end = endAt(context, now, overlay, start.body, *drafted);
                                 end.body = now.alt ? Id::None : end.body;
                                 overlay.readout = brief(distance(start.point, end.point)) + " px";
                                 return [=](Transaction& edit) {
                                     *drafted = addRope(edit, kind, start, end);
                                     group(edit, *drafted,
                                           std::string(ropeKindNames[static_cast<std::size_t>(kind)]));
                                     edit.select(*drafted);
                                 };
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

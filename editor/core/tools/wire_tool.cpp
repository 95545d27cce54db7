#include "editor/core/operations/logic/wiring.h"
#include "editor/core/tools/drag.h"
#include "editor/core/tools/picking.h"
#include "editor/core/tools/tool_table.h"
#include "editor/core/tools/wire_lines.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

/// The item under the pointer, other than `other`. One with a Behaviour comes before a plain one in front of
/// it.
Id wireEndAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay, Id other) {
    const World& world = context.world();
    Ids items = targetsAt(context, pointer, Id::None);
    std::erase(items, other);
    std::ranges::stable_partition(items,
                                  [&](Id id) { return world.at(id).is<Joint>() || hasLogic(world.at(id)); });
    if (items.empty()) {
        return Id::None;
    }
    overlay.highlight(world, world.at(items.front()), pointer);
    return items.front();
}

class WireTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Overlay unused;
        const Id source = wireEndAt(context, pointer, unused, Id::None);
        if (const std::optional<WireLine> line = wireAt(context, pointer, source == Id::None);
            line || source == Id::None) {
            context.document.select(Selection{.wire = line ? std::optional(line->id) : std::nullopt});
            return nullptr;
        }
        const auto step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
            const Id target = wireEndAt(context, now, overlay, source);
            if (target == Id::None) {
                overlay.paths.push_back(
                    {wireCurve(pointer.at, now.at, 0, now.pixel), false, Overlay::Style::Draft});
            }
            return [=](Transaction& edit) {
                edit.select(Selection{.wire = connectByWire(edit, source, target)});
            };
        };
        return startDrag(context.document, pointer,
                         {.label = "Add Wire",
                          .hint = "Release on what it should act on, or on blank canvas for a sound, a shake "
                                  "or a counter · Esc: cancel",
                          .step = step,
                          .isAllOrNothing = true});
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        Overlay overlay{.hint = "Drag from a cause to its effect, then choose When and Do in the Inspector · "
                                "Click a Wire to select it",
                        .cursor = Cursor::Cross};
        if (pointer.isOnCanvas) {
            wireEndAt(context, pointer, overlay, Id::None);
        }
        return overlay;
    }
};

} // namespace

std::unique_ptr<Tool> makeWireTool() {
    return std::make_unique<WireTool>();
}

} // namespace orb

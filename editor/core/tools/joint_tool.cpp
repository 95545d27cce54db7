#include "editor/core/operations/bodies.h"
#include "editor/core/operations/joints.h"
#include "editor/core/tools/drag.h"
#include "editor/core/tools/picking.h"
#include "editor/core/tools/snapping.h"
#include "engine/model/placement.h"
#include "engine/model/tree.h"

namespace orb {

namespace {

/// The Bodies of the active Layer that lie under the pointer, from the front to the back.
Ids bodiesAt(const ToolContext& context, const Pointer& pointer) {
    Ids hits;
    for (const Element* hit : activeHitsAt(context, pointer)) {
        hits.push_back(hit->id);
    }
    return bodiesOf(context.world(), hits);
}

/// The front Body there, by preference not `other`; or else the StaticBody. It is lit in `overlay`.
JointEnd endAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay, Id other = Id::None) {
    const World& world = context.world();
    const Ids bodies = bodiesAt(context, pointer);
    const auto body = std::ranges::find_if(bodies, [&](Id id) { return id != other; });
    const Vec2 point = Snapper(context, pointer, overlay, Snapper::Own::Attracts).point(pointer.at);
    if (body == bodies.end()) {
        return {bodies.empty() ? staticBodyOf(world, context.document.activeSpace()) : other, point};
    }
    const Element& found = world.at(*body);
    overlay.highlight(world, found, pointer);
    const bool isOnGear =
        !pointer.ctrl && pointer.isNear(found.position, gearRadius(found, 1 / pointer.pixel));
    return {*body, isOnGear ? found.position : point};
}

Transaction::Operation joining(JointType type, const JointEnd& press, const JointEnd& release) {
    return [=](Transaction& edit) { edit.select(Ids{addJoint(edit, type, press, release)}); };
}

/// Hinges the two front Bodies there, or the only one and the StaticBody.
void hinge(const ToolContext& context, const Pointer& pointer, const JointEnd& press) {
    const Ids bodies = bodiesAt(context, pointer);
    const Id behind =
        bodies.size() > 1 ? bodies[1] : staticBodyOf(context.world(), context.document.activeSpace());
    if (bodies.size() > 1 || context.options.jointType == JointType::Pivot) {
        edit(context.document, "Add Pivot", joining(JointType::Pivot, {behind, press.point}, press));
    }
}

class JointTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Overlay unused;
        const JointEnd start = endAt(context, pointer, unused);
        const JointType type = context.options.jointType;
        return startDrag(
            context.document, pointer,
            {
                .label = fmt::format("Add {}", jointTypeNames[static_cast<std::size_t>(type)]),
                .hint = "Release on another Body, or on blank canvas for the StaticBody · Ctrl: no snapping "
                        "· Esc: cancel",
                .step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                    const JointEnd end = endAt(context, now, overlay, start.body);
                    overlay.readout = brief(distance(start.point, end.point)) + " px";
                    if (end.body != start.body) {
                        return joining(type, start, end);
                    }
                    overlay.paths.push_back({{start.point, end.point}, false, Overlay::Style::Draft});
                    overlay.hint =
                        "Not joined yet: drag on to another Body of the active Layer, or off this one";
                    return [](Transaction& /*edit*/) {};
                },
                .click = [=] { hinge(context, pointer, start); },
            });
    }

    GesturePtr doubleClick(const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return nullptr;
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        Overlay overlay{.hint = "Drag from one Body to another, or to blank canvas for the StaticBody · "
                                "Click where two overlap: a Pivot",
                        .cursor = Cursor::Cross};
        if (pointer.isOnCanvas) {
            endAt(context, pointer, overlay, endAt(context, pointer, overlay).body);
        }
        return overlay;
    }
};

} // namespace

std::unique_ptr<Tool> makeJointTool() {
    return std::make_unique<JointTool>();
}

} // namespace orb

#include "editor/core/tools/drag.h"
#include "editor/core/tools/joint_ends.h"
#include "editor/core/tools/tool_table.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

Transaction::Operation joining(const ToolContext& context, JointType type, const JointEnd& press,
                               const JointEnd& release) {
    return [=, withMotor = context.options.withMotor](Transaction& edit) {
        edit.select(Ids{addJoint(edit, type, press, release, withMotor)});
    };
}

/// Returns the Type of Joint that a click without a drag makes.
JointType clickedType(const Options& options) {
    return options.jointType == JointType::Wheel || options.jointType == JointType::Weld ? options.jointType
                                                                                         : JointType::Pivot;
}

std::string_view nameOf(JointType type) {
    return jointTypeNames[static_cast<std::size_t>(type)];
}

/// Adds the only Body that overlaps the wheel to `bodies`. A wheel's hub is often just outside its chassis.
void addChassis(const ToolContext& context, Ids& bodies) {
    const World& world = context.world();
    const Element& wheel = world.at(bodies.front());
    std::vector<const Element*> near =
        context.document.index().itemsIn(context.document.index().boundsOf(wheel.id));
    std::erase_if(near, [&](const Element* item) {
        return !item->is<Body>() || item == &wheel || item->parent != wheel.parent ||
               isLocked(world, *item) || !bodiesOverlap(world, wheel.id, item->id);
    });
    if (near.size() == 1) {
        bodies.push_back(near.front()->id);
    }
}

/// Joins the two front Bodies under the pointer, or a lone Body and the StaticBody.
void joinInPlace(const ToolContext& context, const Pointer& pointer, const JointEnd& press) {
    Ids bodies = bodiesAt(context, pointer);
    const JointType type = clickedType(context.options);
    if (type == JointType::Wheel && bodies.size() == 1) {
        addChassis(context, bodies);
    }
    const Id behind =
        bodies.size() > 1 ? bodies[1] : staticBodyOf(context.world(), context.document.activeSpace());
    if (bodies.size() > 1 || context.options.jointType == type) {
        edit(context.document, fmt::format("Add {}", nameOf(type)),
             joining(context, type, {behind, press.point}, press));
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
                .label = fmt::format("Add {}", nameOf(type)),
                .hint = "Release on another Body, or on blank canvas for the StaticBody · Ctrl: no snapping "
                        "· Esc: cancel",
                .step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                    const JointEnd end = endAt(context, now, overlay, start.body);
                    overlay.readout = brief(distance(start.point, end.point)) + " px";
                    if (end.body != start.body) {
                        return joining(context, type, start, end);
                    }
                    overlay.paths.push_back({{start.point, end.point}, false, Overlay::Style::Draft});
                    overlay.hint =
                        "Not joined yet: drag on to another Body of the active Layer, or off this one";
                    return [](Transaction& /*edit*/) {};
                },
                .click = [=] { joinInPlace(context, pointer, start); },
                .isAllOrNothing = true,
            });
    }

    GesturePtr doubleClick(const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return nullptr;
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        Overlay overlay{
            .hint = fmt::format("Drag from one Body to another, or to blank canvas for the StaticBody · "
                                "Click where two overlap: a {}",
                                nameOf(clickedType(context.options))),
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

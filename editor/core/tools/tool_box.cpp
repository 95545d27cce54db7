#include "editor/core/tools/tool_box.h"

#include "editor/core/tools/behaviour_handles.h"
#include "editor/core/tools/tool_table.h"

namespace orb {

ToolBox::ToolBox(Document& document, const Options& options) : context_{document, options} {
    for (const ToolInfo& info : toolTable) {
        tools_[info.name] = info.make();
    }
}

Tool& ToolBox::tool() {
    ORB_EXPECT(tools_.contains(context_.options.tool));
    return *tools_.at(context_.options.tool);
}

void ToolBox::press(const Pointer& pointer) {
    if (isBusy()) {
        gesture_->press(forGesture(pointer));
    } else {
        context_.document.interrupt();
        gesture_ = tool().press(context_, forTool(pointer));
    }
}

void ToolBox::doubleClick(const Pointer& pointer) {
    if (isBusy()) {
        settle();
    } else {
        context_.document.interrupt();
        gesture_ = tool().doubleClick(context_, forTool(pointer));
    }
}

void ToolBox::move(const Pointer& pointer) {
    if (isBusy()) {
        gesture_->move(forGesture(pointer));
    }
}

void ToolBox::release(const Pointer& pointer) {
    if (isBusy()) {
        gesture_->release(forGesture(pointer));
    }
}

void ToolBox::confirm() {
    if (isBusy()) {
        gesture_->finish(true);
    }
}

void ToolBox::stepBack() {
    if (!isBusy() || !gesture_->stepBack()) {
        cancel();
    }
}

void ToolBox::settle() {
    if (isBusy()) {
        gesture_->finish(false);
    }
    cancel();
}

Overlay ToolBox::overlay(const Pointer& pointer) {
    Overlay shown = isBusy() ? gesture_->overlay() : tool().preview(context_, forTool(pointer));
    shown.space = isBusy() ? gesture_->space() : context_.document.activeSpace();
    if (!isBusy() || context_.options.tool != "Select") {
        addJumpArc(shown, context_, pointer.in(context_.world(), shown.space));
    }
    return shown;
}

} // namespace orb

#include "editor/core/tools/tool_box.h"

namespace orb {

ToolBox::ToolBox(Document& document, const Options& options)
    : context_{document, options},
      tools_{makeSelectTool(),  makeBodyTool(),    makeCircleTool(), makeRectangleTool(),
             makeSegmentTool(), makePolygonTool(), makeSpriteTool(), makeJointTool()} {
}

void ToolBox::press(const Pointer& pointer) {
    if (isBusy()) {
        gesture_->press(pointer);
    } else {
        context_.document.interrupt();
        gesture_ = tool().press(context_, pointer);
    }
}

void ToolBox::doubleClick(const Pointer& pointer) {
    if (isBusy()) {
        settle();
    } else {
        context_.document.interrupt();
        gesture_ = tool().doubleClick(context_, pointer);
    }
}

void ToolBox::move(const Pointer& pointer) {
    if (isBusy()) {
        gesture_->move(pointer);
    }
}

void ToolBox::release(const Pointer& pointer) {
    if (isBusy()) {
        gesture_->release(pointer);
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
    return isBusy() ? gesture_->overlay() : tool().preview(context_, pointer);
}

} // namespace orb

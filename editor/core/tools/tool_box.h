#pragma once

#include "editor/core/tools/tool.h"

#include <map>

namespace orb {

/// Feeds the mouse to the chosen tool, and keeps the gesture that is under way.
class ToolBox {
public:
    ToolBox(Document& document, const Options& options);

    void press(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);

    bool isBusy() const { return gesture_ && !gesture_->isOver(); }

    /// Cancels the gesture that is under way, and takes back its edit.
    void cancel() { gesture_.reset(); }

    /// Enter: closes a Polygon that is being clicked out.
    void confirm();

    /// Takes back a gesture's last click, or else the whole gesture.
    void stepBack();

    /// Ends the gesture before a command runs: clicked points become a Chain, and a drag is cancelled.
    void settle();

    Overlay overlay(const Pointer& pointer);

    const ToolContext& context() const { return context_; }

private:
    Tool& tool();

    Pointer forTool(const Pointer& pointer) const {
        return pointer.in(context_.world(), context_.document.activeSpace());
    }

    Pointer forGesture(const Pointer& pointer) const {
        return pointer.in(context_.world(), gesture_->space());
    }

    ToolContext context_;
    std::map<std::string_view, std::unique_ptr<Tool>> tools_; ///< Keyed by tool name.
    GesturePtr gesture_;
};

} // namespace orb

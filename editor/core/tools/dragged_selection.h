#pragma once

#include "editor/core/operations/elements/transform.h"
#include "editor/core/tools/tool.h"

namespace orb {

/// The selection, as a drag moves, turns or resizes it.
class DraggedSelection {
public:
    DraggedSelection(const ToolContext& context, const Pointer& press) : context_(context), press_(press) {}

    /// Its bounds at the start.
    const Rect& box();

    /// The edit that moves it, or else a copy of it. Each Layer gets the motion that looks on the screen as
    /// this one does in the pointer's Layer.
    Transaction::Operation moving(const Motion& motion, const Pointer& pointer, bool movesACopy = false);

    /// Shows where the last motion puts its box, and the contours of the items nearest the press.
    void addGhost(Overlay& overlay);

private:
    /// Takes what is selected, the first time. A mere click should not pay for that.
    void pickUp();
    std::vector<Overlay::Path> traceGhost() const;

    ToolContext context_;
    Pointer press_;
    World start_;
    std::shared_ptr<const Ids> roots_; ///< Null until it is picked up.
    Rect box_ = Rect::none();
    Transform lastMap_;
    std::vector<Overlay::Path> ghost_; ///< At the start. Empty until it is needed.
};

} // namespace orb

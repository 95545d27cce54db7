#pragma once

#include "editor/core/operations/elements/transform.h"
#include "editor/core/tools/tool.h"

namespace orb {

/// The selection, as a drag moves, turns or resizes it.
class DraggedSelection {
public:
    DraggedSelection(const ToolContext& context, const Pointer& press) : context_(context), press_(press) {}

    /// Returns the selection's bounds at the start of the drag.
    const Rect& box();

    /// Returns the operation that applies `motion` to the selection, or to a copy of it. `motion` is in the
    /// pointer's Layer, and is converted to look the same on the screen for other Layers.
    Transaction::Operation moving(const Motion& motion, const Pointer& pointer, bool movesACopy = false);

    /// Adds the selection's box and the contours of the items nearest the press, moved by the last motion.
    void addGhost(Overlay& overlay);

private:
    /// Captures the selection on first use, so that a mere click does not pay for it.
    void pickUp();
    std::vector<Overlay::Path> traceGhost() const;

    ToolContext context_;
    Pointer press_;
    World start_;
    std::shared_ptr<const Ids> roots_; ///< Null until `pickUp`.
    Rect box_ = Rect::none();
    Transform lastMap_;
    std::vector<Overlay::Path> ghost_; ///< The contours before any motion. Empty until needed.
};

} // namespace orb

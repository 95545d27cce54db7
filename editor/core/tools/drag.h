#pragma once

#include "editor/core/document/tentative_edit.h"
#include "editor/core/tools/tool.h"

namespace orb {

/// What one press, drag and release does.
struct DragPlan {
    std::string label; ///< The label of the undo step.
    std::string hint;
    Cursor cursor = Cursor::Cross;

    /// Returns the whole edit, from the start of the drag to this pointer, and fills in the overlay. Picking
    /// and snapping belong here, since the operation runs as a job and sees no document.
    std::function<Transaction::Operation(const Pointer&, Overlay&)> step;

    /// Adds to the overlay what can only be told from the edited world.
    std::function<void(Overlay&)> describe;

    /// Adds to the overlay where things will be, while the world has not caught up with the pointer.
    std::function<void(Overlay&)> addGhost;

    /// Called if the pointer is released without a drag.
    std::function<void()> click;

    bool startsAtPress = false;

    /// If true, releasing where the edit is refused cancels the drag. If false, the last allowed step is
    /// kept.
    bool isAllOrNothing = false;
};

GesturePtr startDrag(Document& document, const Pointer& press, DragPlan plan);

} // namespace orb

#pragma once

#include "editor/core/document/tentative_edit.h"
#include "editor/core/tools/tool.h"

namespace orb {

/// What one press, drag and release does.
struct DragPlan {
    std::string label; ///< Of the undo step.
    std::string hint;
    Cursor cursor = Cursor::Cross;

    /// Gives the whole edit for a place of the pointer, and fills in what to show. Picking and
    /// snapping belong here, since the operation runs as a job and sees no document.
    std::function<Transaction::Operation(const Pointer&, Overlay&)> step;

    /// Adds to the overlay what can only be told from the edited world.
    std::function<void(Overlay&)> describe;

    /// Adds to the overlay where things will be, while the world has not caught up with the pointer.
    std::function<void(Overlay&)> addGhost;

    /// In place of the steps, if the pointer is released where it was pressed.
    std::function<void()> click;

    bool startsAtPress = false;

    /// A release where the edit is refused leaves nothing, in place of the last step that was allowed.
    bool isAllOrNothing = false;
};

GesturePtr startDrag(Document& document, const Pointer& press, DragPlan plan);

} // namespace orb

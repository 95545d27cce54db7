#pragma once

#include "editor/core/document/transaction.h"
#include "editor/core/tools/tool.h"

namespace orb {

/// What one press, drag and release does.
struct DragPlan {
    std::string label; ///< Of the undo step.
    std::string hint;
    Cursor cursor = Cursor::Cross;

    /// Gives the whole edit for a place of the pointer, and fills in what to show. Picking and
    /// snapping belong here: the index knows nothing of a world that is in mid-operation.
    std::function<Transaction::Operation(const Pointer&, Overlay&)> step;

    /// Adds to the overlay what can only be told from the edited world.
    std::function<void(Overlay&)> describe;

    /// Runs once, before the first step.
    Transaction::Operation prepare;

    /// In place of the steps, if the pointer is released where it was pressed.
    std::function<void()> click;

    bool startsAtPress = false;

    /// A release where the edit is refused leaves nothing, in place of the last step that was allowed.
    bool isAllOrNothing = false;

    /// How many it changes. A drag of many shows only its overlay, and is applied at the release.
    std::size_t elements = 0;
};

GesturePtr startDrag(Document& document, const Pointer& press, DragPlan plan);

} // namespace orb

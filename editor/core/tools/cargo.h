#pragma once

#include "editor/core/operations/transform.h"
#include "editor/core/tools/tool.h"

namespace orb {

/// The selection, as a drag carries it.
struct Cargo {
    /// Takes what is selected, the first time. A mere click should not pay for that.
    void pickUp(const ToolContext& context, const Pointer& press);

    Ids roots;
    Rect box = Rect::none();

    /// If they are too many to follow the pointer: their box, and the outlines of those nearest the press.
    std::vector<Overlay::Path> ghost;

    bool isPickedUp = false;
};

/// The edit that moves it, and its ghost. Each Layer gets the motion that looks on the screen as this one
/// does in the pointer's Layer.
Transaction::Operation carrying(const std::shared_ptr<Cargo>& cargo, const Motion& motion,
                                const Pointer& pointer, Overlay& overlay);

} // namespace orb

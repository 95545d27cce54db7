#pragma once

#include "editor/core/document/edit.h"
#include "editor/core/document/selection.h"
#include "engine/geometry/box_index.h"

namespace orb {

/// Where the items of a world are. It is built, and catches up with edits, only when it is asked.
class ItemIndex {
public:
    explicit ItemIndex(const World& world) : world_(world) {}

    void note(const Edit& edit);

    /// Does now what the next question would have to do.
    void prepare() const { itemsIn({}); }

    /// For when the two worlds have been swapped.
    void swap(ItemIndex& other) noexcept;

    /// Items whose bounds meet the area, in no particular order.
    std::vector<const Element*> itemsIn(const Rect& area) const;

    /// The same for an area of one Layer, and whatever overlaps it on the screen under that camera.
    std::vector<const Element*> itemsSeenIn(const Rect& area, Id space, Vec2 camera) const;

    /// `Rect::none()` for what is no item.
    Rect boundsOf(Id item) const;

private:
    void catchUp() const;

    const World& world_;
    mutable BoxIndex boxes_;
    mutable IdSet stale_;
    mutable bool isBuilt_ = false;
};

} // namespace orb

#pragma once

#include "editor/core/document/edit.h"
#include "editor/core/document/selection.h"
#include "engine/geometry/box_index.h"

namespace orb {

/// The bounds of some items. `Rect::none()` is for what is no item any more.
using ItemBounds = std::vector<std::pair<Id, Rect>>;

/// Measures the items that an edit has changed, in the world that shows it.
ItemBounds measureItems(const World& world, const Edit& edit);

/// A world with all its items measured, which is the slow part of making a Document.
struct MeasuredWorld {
    MeasuredWorld(World given);

    World world;
    BoxIndex boxes;
};

/// Where the items of a world are.
class ItemIndex {
public:
    /// The world must outlive it.
    ItemIndex(const World& world, BoxIndex boxes) : world_(world), boxes_(std::move(boxes)) {}

    void update(const ItemBounds& changed);

    /// Items whose bounds meet the area, in no particular order.
    std::vector<const Element*> itemsIn(const Rect& area) const;

    /// The same for an area of one Layer, and whatever overlaps it on the screen under that camera.
    std::vector<const Element*> itemsSeenIn(const Rect& area, Id space, Vec2 camera) const;

    /// `Rect::none()` for what is no item.
    Rect boundsOf(Id item) const;

private:
    const World& world_;
    BoxIndex boxes_;
};

} // namespace orb

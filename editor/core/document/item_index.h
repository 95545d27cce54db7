#pragma once

#include "editor/core/document/edit.h"
#include "editor/core/document/selection.h"
#include "engine/geometry/box_index.h"

namespace orb {

/// Item IDs with their bounds. `Rect::none()` marks an ID that is no longer an item.
using ItemBounds = std::vector<std::pair<Id, Rect>>;

/// Returns the bounds of the items that `edit` changed. `world` must already include the edit.
ItemBounds measureItems(const World& world, const Edit& edit);

/// A world with all its items measured, which is the slow part of making a Document.
struct MeasuredWorld {
    MeasuredWorld(World given);

    World world;
    BoxIndex boxes;
};

/// A spatial index of the items of a world.
class ItemIndex {
public:
    /// `world` must outlive the index.
    ItemIndex(const World& world, BoxIndex boxes) : world_(world), boxes_(std::move(boxes)) {}

    void update(const ItemBounds& changed);

    /// Returns the items whose bounds intersect `area`, in no particular order.
    std::vector<const Element*> itemsIn(const Rect& area) const;

    /// Returns the items of any Layer that overlap `area` on the screen, as seen from `camera`. `area` is in
    /// the coordinates of `space`.
    std::vector<const Element*> itemsSeenIn(const Rect& area, Id space, Vec2 camera) const;

    /// Returns `Rect::none()` if the ID is not that of an item.
    Rect boundsOf(Id item) const;

private:
    const World& world_;
    BoxIndex boxes_;
};

} // namespace orb

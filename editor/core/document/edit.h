#pragma once

#include "engine/model/world/world.h"

#include <memory>
#include <vector>

namespace orb {

/// One Element before and after. Null means that it does not exist.
struct Swap {
    Id id;
    ElementPtr before;
    ElementPtr after;
};

/// Any change to a world. It is undone by swapping back, so no edit needs undo code of its own.
struct Edit {
    std::vector<Swap> swaps;
    std::shared_ptr<const WorldSettings> settingsBefore; ///< Null if the settings stay.
    std::shared_ptr<const WorldSettings> settingsAfter;

    bool isEmpty() const { return swaps.empty() && !settingsBefore; }

    /// Whether Elements come, go or change places in the tree.
    bool changesTree() const;

    Edit reversed() const;

    /// Makes this one edit of itself and one that follows it.
    void append(const Edit& next);
};

using EditPtr = std::shared_ptr<const Edit>;

/// Makes `id` that Element, or removes it for null.
void store(World& world, Id id, ElementPtr element);

void applyEdit(World& world, const Edit& edit);

/// The edit from one world to another, given edits that touch all the Elements in which they may differ.
Edit editBetween(const World& before, const World& after, const std::vector<EditPtr>& touching);

} // namespace orb

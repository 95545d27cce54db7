#pragma once

#include "engine/model/world/world.h"

#include <memory>
#include <vector>

namespace orb {

/// One Element before and after an edit. A null pointer means that the Element does not exist then.
struct Swap {
    Id id;
    ElementPtr before;
    ElementPtr after;
};

/// Any change to a world. It is undone by swapping back, so no edit needs undo code of its own.
struct Edit {
    std::vector<Swap> swaps;
    std::shared_ptr<const WorldSettings> settingsBefore; ///< Null if the settings are unchanged.
    std::shared_ptr<const WorldSettings> settingsAfter;

    bool isEmpty() const { return swaps.empty() && !settingsBefore; }

    /// Whether the edit adds or removes Elements, or moves any in the tree.
    bool changesTree() const;

    Edit reversed() const;

    /// Merges `next`, the edit that follows this one, into this one.
    void append(const Edit& next);
};

using EditPtr = std::shared_ptr<const Edit>;

/// Stores `element` under `id`. A null `element` removes the ID from the world.
void store(World& world, Id id, ElementPtr element);

void applyEdit(World& world, const Edit& edit);

/// Returns the edit from `before` to `after`. Only Elements that `touching` touches are compared.
Edit editBetween(const World& before, const World& after, const std::vector<EditPtr>& touching);

} // namespace orb

#include "editor/core/document/edit.h"

#include <algorithm>

namespace orb {

bool Edit::changesTree() const {
    return std::ranges::any_of(swaps, [](const Swap& swap) {
        return !swap.before || !swap.after || swap.before->parent != swap.after->parent ||
               swap.before->order != swap.after->order || swap.before->group != swap.after->group ||
               swap.before->instance != swap.after->instance;
    });
}

Edit Edit::reversed() const {
    Edit back{swaps, settingsAfter, settingsBefore};
    for (Swap& swap : back.swaps) {
        swap.before.swap(swap.after);
    }
    return back;
}

void store(World& world, Id id, ElementPtr element) {
    if (element) {
        world.put(std::move(element));
    } else {
        world.erase(id);
    }
}

void applyEdit(World& world, const Edit& edit) {
    for (const Swap& swap : edit.swaps) {
        store(world, swap.id, swap.after);
    }
    if (edit.settingsAfter) {
        world.settings = *edit.settingsAfter;
    }
}

} // namespace orb

#include "editor/core/document/edit.h"

#include <algorithm>
#include <unordered_map>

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

void Edit::append(const Edit& next) {
    std::unordered_map<Id, std::size_t> places;
    for (const Swap& swap : swaps) {
        places.emplace(swap.id, places.size());
    }
    for (const Swap& swap : next.swaps) {
        if (const auto place = places.find(swap.id); place != places.end()) {
            swaps[place->second].after = swap.after;
        } else {
            swaps.push_back(swap);
        }
    }
    std::erase_if(swaps, [](const Swap& swap) { return !swap.before && !swap.after; });
    if (next.settingsAfter) {
        settingsBefore = settingsBefore ? settingsBefore : next.settingsBefore;
        settingsAfter = next.settingsAfter;
    }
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

#include "editor/core/document/edit.h"

#include "engine/base/progress.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace orb {

bool Edit::changesTree() const {
    return std::ranges::any_of(swaps, [](const Swap& swap) {
        return !swap.before || !swap.after || swap.before->parent != swap.after->parent ||
               swap.before->order != swap.after->order || swap.before->group != swap.after->group ||
               swap.before->recipe != swap.after->recipe;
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
    ProgressScope progress(1, edit.swaps.size());
    for (const Swap& swap : edit.swaps) {
        progress.next();
        store(world, swap.id, swap.after);
    }
    if (edit.settingsAfter) {
        world.settings = *edit.settingsAfter;
    }
}

Edit editBetween(const World& before, const World& after, const std::vector<EditPtr>& touching) {
    Edit whole;
    std::unordered_set<Id> seen;
    for (const EditPtr& edit : touching) {
        for (const Swap& swap : edit->swaps) {
            if (Swap net{swap.id, before.share(swap.id), after.share(swap.id)};
                net.before != net.after && (touching.size() == 1 || seen.insert(swap.id).second)) {
                whole.swaps.push_back(std::move(net));
            }
        }
    }
    if (before.settings != after.settings) {
        whole.settingsBefore = std::make_shared<const WorldSettings>(before.settings);
        whole.settingsAfter = std::make_shared<const WorldSettings>(after.settings);
    }
    return whole;
}

} // namespace orb

#include "editor/core/document/item_index.h"

#include "engine/model/camera.h"
#include "engine/model/placement.h"
#include "engine/model/tree.h"

#include <utility>

namespace orb {

void ItemIndex::note(const Edit& edit) {
    if (!isBuilt_) {
        return;
    }
    for (const Swap& swap : edit.swaps) {
        stale_.insert(swap.id);
        if (swap.before && (!swap.after || swap.after->parent != swap.before->parent)) {
            stale_.insert(swap.before->parent);
        }
    }
}

void ItemIndex::swap(ItemIndex& other) noexcept {
    boxes_.swap(other.boxes_);
    stale_.swap(other.stale_);
    std::swap(isBuilt_, other.isBuilt_);
}

std::vector<const Element*> ItemIndex::itemsIn(const Rect& area) const {
    catchUp();
    std::vector<const Element*> items;
    for (const BoxIndex::Key key : boxes_.query(area)) {
        items.push_back(&world_.at(static_cast<Id>(key)));
    }
    return items;
}

std::vector<const Element*> ItemIndex::itemsSeenIn(const Rect& area, Id space, Vec2 camera) const {
    std::vector<std::pair<Transform, IdSet>> groups; // The parents of items, for each way of overlapping.
    for (const Layer& layer : world_.settings.layers) {
        const Transform map = betweenLayers(world_, space, layer.space, camera);
        auto group = std::ranges::find(groups, map, [](const auto& each) { return each.first; });
        if (group == groups.end()) {
            group = groups.insert(group, {map, {}});
        }
        group->second.insert({layer.space, staticBodyOf(world_, layer.space)});
    }
    std::vector<const Element*> items;
    for (const auto& [map, parents] : groups) {
        std::ranges::copy_if(
            itemsIn(map.bounds(area.corners())), std::back_inserter(items),
            [&](const Element* item) { return groups.size() == 1 || parents.contains(item->parent); });
    }
    return items;
}

Rect ItemIndex::boundsOf(Id item) const {
    catchUp();
    return boxes_.boxOf(toInt(item));
}

void ItemIndex::catchUp() const {
    const auto measure = [&](const Element& item) { boxes_.set(toInt(item.id), treeBounds(world_, item)); };
    if (!std::exchange(isBuilt_, true)) {
        for (const Layer& layer : world_.settings.layers) {
            forEachItem(world_, layer.space, measure);
        }
    }
    if (stale_.empty()) {
        return;
    }
    const IdSet stale = std::exchange(stale_, {});
    IdSet holders;
    for (const Id id : stale) {
        const Element* item = itemOf(world_, id);
        if (item != nullptr && item->id == id) {
            measure(*item);
            for (const Id joint : world_.jointsOn(id)) {
                measure(world_.at(joint));
            }
            continue;
        }
        boxes_.set(toInt(id), Rect::none());
        if (item != nullptr && !stale.contains(item->id) && holders.insert(item->id).second) {
            measure(*item);
        }
    }
}

} // namespace orb

#include "editor/core/document/item_index.h"

#include "engine/base/progress.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

#include <utility>

namespace orb {

ItemBounds measureItems(const World& world, const Edit& edit) {
    IdSet stale;
    for (const Swap& swap : edit.swaps) {
        stale.insert(swap.id);
        if (swap.before && (!swap.after || swap.after->parent != swap.before->parent)) {
            stale.insert(swap.before->parent);
        }
    }
    if (edit.settingsAfter && edit.settingsAfter->tilesets != edit.settingsBefore->tilesets) {
        for (const ElementPtr& element : world.elements()) {
            if (element->is<TileMap>()) {
                stale.insert(element->id);
            }
        }
    }
    ItemBounds bounds;
    const auto measure = [&](const Element& item) { bounds.emplace_back(item.id, treeBounds(world, item)); };
    IdSet holders;
    ProgressScope progress(1, stale.size());
    for (const Id id : stale) {
        progress.next();
        const Element* item = itemOf(world, id);
        if (item != nullptr && item->id == id) {
            measure(*item);
            for (const Id joint : world.jointsOn(id)) {
                measure(world.at(joint));
            }
            continue;
        }
        bounds.emplace_back(id, Rect::none());
        if (item != nullptr && !stale.contains(item->id) && holders.insert(item->id).second) {
            measure(*item);
        }
    }
    return bounds;
}

MeasuredWorld::MeasuredWorld(World given) : world(std::move(given)) {
    ProgressScope progress(1, world.size());
    for (const Layer& layer : world.settings.layers) {
        forEachItem(world, layer.space, [&](const Element& item) {
            progress.next();
            boxes.set(toInt(item.id), treeBounds(world, item));
        });
    }
    boxes.query({}); // The first query builds the tree.
}

void ItemIndex::update(const ItemBounds& changed) {
    for (const auto& [item, box] : changed) {
        boxes_.set(toInt(item), box);
    }
}

std::vector<const Element*> ItemIndex::itemsIn(const Rect& area) const {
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
    return boxes_.boxOf(toInt(item));
}

} // namespace orb

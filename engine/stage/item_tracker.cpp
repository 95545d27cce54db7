#include "engine/stage/item_tracker.h"

#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/stage/stage.h"

namespace orb {

void ItemTracker::noteChange(const Element& element) {
    if (element.is<Joint>() || element.is<StaticBody>() || element.is<WorldSpace>()) {
        return;
    }
    const World& world = stage_.structure();
    if (const Element* owner = element.is<Body>() ? nullptr : itemOf(world, element.parent)) {
        stale_.insert(owner->id);
        if (const auto index = indices_.find(owner->id); index != indices_.end()) {
            bodies_[index->second].radius.reset();
        }
    } else if (world.contains(element.id)) {
        stale_.insert(element.id);
        if (element.is<Body>() && indices_.try_emplace(element.id, bodies_.size()).second) {
            bodies_.push_back({element.id});
        }
    } else {
        remove(element.id);
    }
}

void ItemTracker::catchUp() {
    if (Simulation* simulation = stage_.findSimulation(space_)) {
        for (const Id body : simulation->takeMoved()) {
            measureBody(body);
        }
    }
    for (const Id piece : stage_.waitingPieces()) {
        measureBody(piece); // A waiting Piece moves with its whole, so the physics does not report it.
    }
    for (const Id item : std::exchange(stale_, {})) {
        hasBody(item) ? measureBody(item) : measureGround(item);
    }
}

std::vector<ItemTracker::Place> ItemTracker::groundOutside(const ActionZone& zone) const {
    std::vector<Place> outside;
    for (const auto& [span, items] : ground_) {
        if (!zone.touches(items.begin()->second)) {
            std::ranges::transform(items, std::back_inserter(outside),
                                   [](const auto& entry) { return Place{entry.first, entry.second}; });
        }
    }
    return outside;
}

void ItemTracker::measureBody(Id id) {
    const auto index = indices_.find(id);
    if (index == indices_.end()) {
        return;
    }
    const PositionAndVelocity now = stage_.whereaboutsOf(space_, id);
    Place& place = bodies_[index->second];
    if (!place.radius) {
        place.radius = radiusOf(stage_.structure(), stage_.structure().at(id));
    }
    place.box = Rect::around(now.position, *place.radius);
    place.speed = length(now.velocity);
}

void ItemTracker::measureGround(Id id) {
    remove(id);
    const Rect box = treeBounds(stage_.structure(), stage_.structure().at(id));
    const Span span(grid_.cellAt(box.topLeft()), grid_.cellAt({box.right, box.bottom}));
    spans_.emplace(id, span);
    ground_[span].emplace(id, box);
}

void ItemTracker::remove(Id item) {
    stale_.erase(item);
    if (const auto span = spans_.extract(item)) {
        const auto items = ground_.find(span.mapped());
        items->second.erase(item);
        if (items->second.empty()) {
            ground_.erase(items);
        }
    } else if (const auto index = indices_.find(item); index != indices_.end()) {
        indices_[bodies_.back().item] = index->second;
        bodies_[index->second] = bodies_.back();
        bodies_.pop_back();
        indices_.erase(item);
    }
}

} // namespace orb

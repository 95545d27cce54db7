#include "engine/stage/streamer.h"

#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/stage/stage.h"

namespace orb {

Streamer::Streamer(Stage& stage, const std::shared_ptr<const AreaStore>& store)
    : stage_(stage), away_(store->index.ids) {
    const World& world = stage.structure();
    for (const Layer& layer : world.settings.layers) {
        if (isStreamed(world.settings, layer)) {
            layers_.try_emplace(layer.space, stage, store, layer.space, world.settings);
            forEachItem(world, layer.space, [&](const Element& item) { noteChange(item, layer.space); });
        }
    }
}

std::vector<Id> Streamer::bringIn() {
    std::vector<Id> entered;
    for (auto& [space, layer] : layers_) {
        aim(layer);
        const ActionZone& zone = layer.zone;
        admit(layer.unloaded.take(zone.bounds(), [&](const Rect& box) { return zone.touches(box); }),
              entered);
        const Survey found = survey(layer);
        findLeaving(layer, found);
        applyNeeds(layer, found, entered);
        layer.unloaded.prepare(zone);
    }
    return entered;
}

std::vector<Id> Streamer::loadWhatBodiesTouch() {
    std::vector<Id> entered;
    for (auto& [space, layer] : layers_) {
        applyNeeds(layer, survey(layer), entered);
    }
    return entered;
}

std::vector<Id> Streamer::leaving() const {
    std::vector<Id> ids;
    for (const auto& [space, layer] : layers_) {
        for (const Group& group : layer.leaving) {
            const Parcel parcel = parcelOf(stage_.structure(), group.items, group.box);
            std::ranges::transform(parcel.elements, std::back_inserter(ids), &Element::id);
        }
    }
    return ids;
}

std::vector<Id> Streamer::putAway() {
    std::vector<Id> left;
    for (auto& [space, layer] : layers_) {
        // OnUnload may have released, moved or joined any of the leaving Elements.
        if (!layer.leaving.empty()) {
            stage_.linkBodies();
            layer.present.catchUp();
        }
        for (const Group& group : std::exchange(layer.leaving, {})) {
            for (const Id item : group.items) {
                if (stage_.structure().contains(item)) {
                    dismiss(layer, item, left);
                }
            }
        }
    }
    return left;
}

bool Streamer::isAway(Id id) const {
    return static_cast<std::size_t>(id) < away_.size() && away_[static_cast<std::size_t>(id)];
}

const ActionZone* Streamer::zoneOf(Id space) const {
    const auto found = layers_.find(space);
    return found == layers_.end() ? nullptr : &found->second.zone;
}

std::vector<AreaKey> Streamer::loadedAreas() const {
    std::vector<AreaKey> keys;
    for (const auto& [space, layer] : layers_) {
        for (const Cell cell : layer.unloaded.areasIn(layer.zone)) {
            keys.push_back({space, cell});
        }
    }
    return keys;
}

Result<> Streamer::complete(World& world) const {
    for (const auto& [space, layer] : layers_) {
        const Result<Parcels> parcels = layer.unloaded.contents();
        if (!parcels) {
            return tl::unexpected(parcels.error());
        }
        for (const Parcel& parcel : *parcels) {
            if (Result<> areFree = checkIdsAreFree(world, parcel); !areFree) {
                return areFree;
            }
            for (const ElementPtr& element : parcel.elements) {
                world.put(element);
            }
        }
    }
    return {};
}

void Streamer::noteChange(const Element& element, Id space) {
    const auto found = layers_.find(space);
    if (found != layers_.end()) {
        found->second.present.noteChange(element);
        if (!stage_.structure().contains(element.id)) {
            found->second.unloaded.forget(element.id);
        }
    }
}

void Streamer::aim(StreamedLayer& layer) {
    const World& world = stage_.structure();
    Vec2 centre = viewportOf(world, layer.space, cameraOf(world)).centre();
    if (centre_) {
        // Another Layer's centre is where its view would be if the camera were on `centre_`.
        const Id followed = cameraSpaceOf(world);
        centre = layer.space == followed
                     ? *centre_
                     : viewportOf(world, layer.space, unboundedCameraAt(world, *centre_)).centre();
    }
    layer.zone.centre = centre;
    layer.zone.range = world.settings.actionRange;
    if (Simulation* simulation = stage_.findSimulation(layer.space)) {
        simulation->centreOn(limits::clamped(centre));
    }
}

bool Streamer::Survey::isNeeded(const Rect& box) const {
    return std::ranges::any_of(needs, [&](const Rect& need) { return need.intersects(box); });
}

Streamer::Survey Streamer::survey(StreamedLayer& layer) {
    const WorldSettings& settings = stage_.structure().settings;
    stage_.linkBodies();
    layer.present.catchUp();
    double fastest = 0;
    for (const ItemTracker::Place& place : layer.present.bodies()) {
        fastest = place.speed > fastest && !layer.held.contains(place.item) ? place.speed : fastest;
    }
    // A hit can give a Body twice the speed of what hit it. Box2D moves none further than 2 m in a substep.
    const double metre = settings.physics.pixelsPerMetre;
    const double stride =
        0.1 * metre + std::min(2 * fastest / settings.physics.stepsPerSecond, 2 * metre * limits::substeps);

    Survey found;
    std::unordered_map<Id, bool> isActive; // Covers Bodies that are not active by their own place.
    for (const auto& [body, box, speed, radius] : layer.present.bodies()) {
        if (layer.zone.covers(box.grown(stride))) {
            continue;
        }
        if (!layer.zone.touches(box) && !isActive.contains(body)) {
            Group group = groupOf(layer, body);
            const bool stays = layer.zone.touches(group.box) || hasCameraTarget(group);
            for (const Id member : group.items) {
                isActive[member] = stays;
            }
            if (!stays) {
                found.idle.push_back(std::move(group));
            }
        }
        const auto& data = stage_.structure().at(body).as<Body>();
        if (data.isDynamic() && data.enabled && isActive.try_emplace(body, true).first->second) {
            found.needs.push_back(box.grown(stride));
        }
    }
    return found;
}

void Streamer::applyNeeds(StreamedLayer& layer, const Survey& survey, std::vector<Id>& entered) {
    std::set<Id> held;
    for (const Group& group : survey.idle) {
        held.insert(group.items.begin(), group.items.end());
    }
    const std::size_t firstNeeded = entered.size();
    for (const Rect& need : survey.needs) {
        admit(layer.unloaded.take(need, [&](const Rect& box) { return need.intersects(box); }), entered);
    }
    std::ranges::copy_if(entered | std::views::drop(firstNeeded), std::inserter(held, held.end()),
                         [&](Id id) { return layer.present.hasBody(id); });

    std::vector<Id> changed;
    std::ranges::set_symmetric_difference(held, layer.held, std::back_inserter(changed));
    for (const Id body : changed) {
        stage_.find(body);
        stage_.simulationOf(layer.space).hold(body, held.contains(body));
    }
    layer.held = std::move(held);
}

void Streamer::findLeaving(StreamedLayer& layer, const Survey& survey) {
    std::ranges::copy_if(survey.idle, std::back_inserter(layer.leaving),
                         [&](const Group& group) { return !survey.isNeeded(group.box); });
    for (const ItemTracker::Place& place : layer.present.groundOutside(layer.zone)) {
        if (!survey.isNeeded(place.box)) {
            layer.leaving.push_back({{place.item}, place.box});
        }
    }
    std::ranges::stable_sort(layer.leaving, {},
                             [&](const Group& group) { return layer.zone.grid.cellAt(group.box.centre()); });
}

void Streamer::admit(const Result<Parcels>& parcels, std::vector<Id>& entered) {
    if (!parcels) {
        fault_ = fault_.value_or(parcels.error());
        return;
    }
    const World& world = stage_.structure();
    for (const Parcel& parcel : *parcels) {
        if (const Result<> areFree = checkIdsAreFree(world, parcel); !areFree) {
            fault_ = fault_.value_or(areFree.error());
            continue;
        }
        for (const ElementPtr& element : parcel.elements) {
            setAway(element->id, false);
            // A script can join Bodies of two Layers, and the other may have gone since.
            const auto* joint = std::get_if<Joint>(&element->data);
            if (joint == nullptr || (world.contains(joint->bodyA) && world.contains(joint->bodyB))) {
                stage_.admit(element);
                entered.push_back(element->id);
            }
        }
    }
}

void Streamer::dismiss(StreamedLayer& layer, Id item, std::vector<Id>& left) {
    const World& world = stage_.structure();
    const Group group =
        world.at(item).is<Body>() ? groupOf(layer, item) : Group{{item}, treeBounds(world, world.at(item))};
    if (hasCameraTarget(group)) {
        return;
    }
    for (const Id member : group.items) {
        stage_.find(member);
        for (const Id joint : std::set(world.jointsOn(member))) {
            stage_.find(joint);
        }
    }
    const Parcel parcel = parcelOf(world, group.items, group.box);
    layer.unloaded.put(parcel);
    for (const ElementPtr& element : parcel.elements | std::views::reverse) {
        stage_.dismiss(element->id);
        setAway(element->id, true);
    }
    std::ranges::transform(parcel.elements, std::back_inserter(left), &Element::id);
}

Streamer::Group Streamer::groupOf(const StreamedLayer& layer, Id body) const {
    Group group{stage_.bodiesJoinedTo(body), Rect::none()};
    for (const Id member : group.items) {
        group.box.include(layer.present.boxOf(member));
    }
    return group;
}

bool Streamer::hasCameraTarget(const Group& group) const {
    return std::ranges::find(group.items, stage_.structure().settings.cameraTarget) != group.items.end();
}

void Streamer::setAway(Id id, bool isAway) {
    const auto index = static_cast<std::size_t>(id);
    away_.resize(std::max(away_.size(), index + 1));
    away_[index] = isAway;
}

} // namespace orb

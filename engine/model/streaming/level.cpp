#include "engine/model/streaming/level.h"

#include "engine/model/mechanics/faults.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

#include <unordered_set>

namespace orb {

namespace {

using AreaContents = std::map<AreaKey, Parcels>;

void rankChildren(World& world, Id parent) {
    std::vector<Element> children;
    std::ranges::transform(world.children(parent), std::back_inserter(children),
                           [](const Element* child) { return *child; });
    std::int64_t rank = 0;
    for (Element& child : children) {
        child.order = rank++;
        world.put(std::move(child));
    }
}

/// Only Play gets this far with faulty Joints, and its simulation leaves them out anyway.
void eraseFaultyJoints(World& world) {
    std::vector<Id> faulty;
    for (const ElementPtr& element : world.elements()) {
        if (element->is<Joint>() && jointFault(world, *element)) {
            faulty.push_back(element->id);
        }
    }
    for (const Id joint : faulty) {
        world.erase(joint);
    }
}

Links linksInBlock(const World& world) {
    std::unordered_map<Id, std::vector<Id>> linked;
    const auto link = [&](const std::string& one, const std::string& other) {
        const Element* a = world.soleBodyNamed(one);
        const Element* b = world.soleBodyNamed(other);
        if (a != nullptr && b != nullptr) {
            linked[a->id].push_back(b->id);
            linked[b->id].push_back(a->id);
        }
    };
    for (const Constraint& constraint : world.settings.physics.constraints) {
        link(constraint.a, constraint.b);
    }
    for (const Fracture& fracture : world.settings.physics.fractures) {
        for (const Piece& piece : fracture.pieces) {
            link(fracture.body, piece.body);
        }
    }
    return [linked = std::move(linked)](Id body) {
        return linked.contains(body) ? linked.at(body) : std::vector<Id>();
    };
}

/// Returns the Layer's Parcels in document order.
Parcels parcelsOf(const World& world, Id space, const Links& links) {
    Parcels parcels;
    std::unordered_set<Id> packed;
    forEachItem(world, space, [&](const Element& item) {
        if (item.is<Joint>() || packed.contains(item.id)) {
            return;
        }
        if (!item.is<Body>()) {
            parcels.push_back(parcelOf(world, {item.id}, treeBounds(world, item)));
            return;
        }
        const std::vector<Id> bodies = bodiesJoinedTo(world, item.id, links);
        Rect box = Rect::none();
        for (const Id id : bodies) {
            box.include(Rect::around(world.at(id).position, radiusOf(world, world.at(id))));
        }
        packed.insert(bodies.begin() + 1, bodies.end());
        parcels.push_back(parcelOf(world, bodies, box));
    });
    return parcels;
}

AreaIndex indexOf(const AreaContents& contents) {
    AreaIndex index;
    for (const auto& [key, parcels] : contents) {
        Rect extent = Rect::none();
        for (const Parcel& parcel : parcels) {
            extent.include(parcel.box);
            for (const ElementPtr& element : parcel.elements) {
                const auto id = static_cast<std::size_t>(element->id);
                index.ids.resize(std::max(index.ids.size(), id + 1));
                index.ids[id] = true;
            }
        }
        index.files.push_back({key,
                               {std::floor(extent.left), std::floor(extent.top), std::ceil(extent.right),
                                std::ceil(extent.bottom)}});
    }
    return index;
}

} // namespace

bool isStreamed(const WorldSettings& settings, const Layer& layer) {
    return settings.actionRange > 0 && layer.scrolling() != Vec2{};
}

Level cutIntoAreas(World world) {
    if (world.settings.actionRange == 0) {
        return {std::move(world)};
    }
    eraseFaultyJoints(world);
    const AreaGrid grid{world.settings.areaSize};
    const Links links = linksInBlock(world);
    const auto isTarget = [&](const ElementPtr& element) {
        return element->id == world.settings.cameraTarget;
    };
    const auto contents = std::make_shared<AreaContents>();
    Level level;
    level.world.settings = world.settings;
    const auto keep = [&](const Element& element) { level.world.put(world.share(element.id)); };
    for (const Layer& layer : world.settings.layers) {
        const Id ground = staticBodyOf(world, layer.space);
        rankChildren(world, layer.space);
        rankChildren(world, ground);
        if (!isStreamed(world.settings, layer)) {
            forEachInTree(world, world.at(layer.space), keep);
            continue;
        }
        keep(world.at(layer.space));
        keep(world.at(ground));
        for (Parcel& parcel : parcelsOf(world, layer.space, links)) {
            if (std::ranges::any_of(parcel.elements, isTarget)) {
                std::ranges::for_each(parcel.elements, [&](const ElementPtr& element) { keep(*element); });
            } else {
                const AreaKey key{layer.space, grid.cellAt(parcel.box.centre())};
                (*contents)[key].push_back(std::move(parcel));
            }
        }
    }
    const auto read = [contents](const AreaKey& key) -> Result<Parcels> { return contents->at(key); };
    level.areas = std::make_shared<const AreaStore>(AreaStore{indexOf(*contents), read});
    return level;
}

Result<> checkIdsAreFree(const World& world, const Parcel& parcel) {
    for (const ElementPtr& element : parcel.elements) {
        if (world.contains(element->id)) {
            return failure("an Area has the ID {}, which is already in use", toInt(element->id));
        }
    }
    return {};
}

Result<World> joinAreas(Level level) {
    for (const AreaIndex::File& file : level.areas->index.files) {
        const Result<Parcels> parcels = level.areas->read(file.key);
        if (!parcels) {
            return tl::unexpected(parcels.error());
        }
        for (const Parcel& parcel : *parcels) {
            if (const Result<> areFree = checkIdsAreFree(level.world, parcel); !areFree) {
                return tl::unexpected(areFree.error());
            }
            for (const ElementPtr& element : parcel.elements) {
                level.world.put(element);
            }
        }
    }
    return std::move(level.world);
}

} // namespace orb

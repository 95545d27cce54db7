#include "editor/core/document/instances.h"

#include "engine/model/instantiation.h"
#include "engine/model/text.h"
#include "engine/model/tree.h"

namespace orb {

namespace {

[[noreturn]] void refuseFor(const Instance& instance, std::string_view reason) {
    Transaction::refuse(fmt::format("{} comes from a prefab: {}. Edit the prefab, or unpack it",
                                    inQuotes(titleOf(instance)), reason));
}

/// The first item that has left its Group, or its place among its siblings, takes the others along.
void followPlace(Instance& instance, const World& world, Id space) {
    const Id ground = staticBodyOf(world, space);
    const Instance before = instance;
    const std::vector<Element> all = Instantiation(before, space, ground).elements();
    for (const Element& expected : all | std::views::reverse) {
        if (!world.contains(expected.id)) {
            refuseFor(instance, "a part of it can be hidden, but not deleted");
        }
        const Element& now = world.at(expected.id);
        if (expected.parent != space && expected.parent != ground) {
            continue;
        }
        if (now.group != expected.group) {
            instance.group = now.group;
        }
        if (const auto order = expected.parent == space ? &Instance::order : &Instance::groundOrder;
            now.order != expected.order) {
            instance.*order = before.*order + now.order - expected.order;
        }
    }
}

/// A Material that an Instance brought stays for as long as anything else uses it.
void renewEntries(Transaction& edit) {
    PhysicsBlock& physics = edit.settings().physics;
    const std::vector<Material> before = physics.materials;
    renewPrefabEntries(edit.settings());
    bool hasKeptAny = false;
    for (Material material : before) {
        const auto usesIt = [&](const ElementPtr& element) {
            return element->is<Shape>() && element->as<Shape>().material == material.name;
        };
        if (findMaterial(physics, material.name) == nullptr &&
            std::ranges::any_of(edit.world().elements(), usesIt)) {
            material.markup = {};
            physics.materials.push_back(std::move(material));
            hasKeptAny = true;
        }
    }
    if (hasKeptAny) {
        renewPrefabEntries(edit.settings());
    }
}

bool isKnownTo(const Instance& instance, Id element) {
    return instance.memberWith(element) != nullptr ||
           std::ranges::find(instance.standIns, element) != instance.standIns.end();
}

} // namespace

bool hasInstances(const WorldSettings& settings) {
    return std::ranges::any_of(settings.layers, [](const Layer& layer) { return !layer.instances.empty(); });
}

void placeInstance(Transaction& edit, Instance instance, Id space) {
    const World& world = edit.world();
    for (Element& element : Instantiation(instance, space, staticBodyOf(world, space)).elements()) {
        if (const Element* present = world.find(element.id); present == nullptr || *present != element) {
            edit.put(std::move(element));
        }
    }
    for (Layer& layer : edit.settings().layers) {
        if (layer.space != space) {
            layer.instances.erase(instance.id);
        }
    }
    InstancePtr& record = edit.settings().layerOf(space)->instances[instance.id];
    if (!record || *record != instance) {
        record = std::make_shared<const Instance>(std::move(instance));
    }
}

Id spaceOfInstance(const WorldSettings& settings, Id instance) {
    return std::ranges::find_if(settings.layers,
                                [&](const Layer& layer) { return layer.instances.contains(instance); })
        ->space;
}

void recordMembers(Transaction& edit, Id instance) {
    const World& world = edit.world();
    const InstancePtr known = findInstance(world.settings, instance);
    if (!known) {
        return;
    }
    const Ids present = elementsOf(world, *known);
    if (present.empty()) {
        edit.settings().layerOf(spaceOfInstance(world.settings, instance))->instances.erase(instance);
        return;
    }
    Instance placed = *known;
    std::erase_if(placed.standIns, [&](Id id) { return !world.contains(id); });
    const Id space = spaceOf(world, present.front());
    followPlace(placed, world, space);

    Instance changed = placed;
    const Instantiation instantiation(placed, space, staticBodyOf(world, space));
    for (const Element& expected : instantiation.elements()) {
        Member* member = changed.memberWith(expected.id);
        if (member == nullptr || instantiation.originalOf(*member) == nullptr ||
            world.at(expected.id) == expected) {
            continue;
        }
        Result<Member> line = instantiation.lineFor(*member, world.at(expected.id));
        if (!line) {
            refuseFor(placed, line.error());
        }
        *member = std::move(*line);
    }
    placeInstance(edit, std::move(changed), space);
}

void followMembers(Transaction& edit, const std::vector<Swap>& swaps) {
    const World& world = edit.world();
    std::set<Id> touched;
    for (const Swap& swap : swaps) {
        if (swap.before) {
            touched.insert(swap.before->instance);
        }
        if (swap.after && swap.after->instance != Id::None) {
            if (const InstancePtr owner = findInstance(world.settings, swap.after->instance);
                owner && isKnownTo(*owner, swap.id)) {
                touched.insert(owner->id);
            } else {
                edit.modify(swap.id, loosen);
            }
        }
    }
    for (const Swap& swap : swaps) {
        const Element* parent = swap.after ? world.find(swap.after->parent) : nullptr;
        if (parent != nullptr && parent->instance != Id::None &&
            parent->instance != world.at(swap.id).instance) {
            refuseFor(*findInstance(world.settings, parent->instance), "nothing can be added to its parts");
        }
    }
    for (const Id instance : touched) {
        recordMembers(edit, instance);
    }
    renewEntries(edit);
}

void loosen(Element& element) {
    element.instance = Id::None;
    element.markup.line = 0;
    for (Event& event : element.events) {
        event.codeFile.clear();
    }
}

} // namespace orb

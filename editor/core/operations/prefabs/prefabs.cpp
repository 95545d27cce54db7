#include "editor/core/operations/prefabs/prefabs.h"

#include "editor/core/document/recipes.h"
#include "editor/core/document/units.h"
#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/elements/transform.h"
#include "engine/model/recipes/instantiation.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"
#include "engine/project/prefabs.h"

namespace orb {

namespace {

bool isStale(const Instance& instance, const PrefabSource& source) {
    const Prefab& now = *source(instance.file);
    return now.fingerprint != instance.prefab->fingerprint || now.foundAt != instance.prefab->foundAt;
}

/// Rebuilds an Instance from its current prefab. A removed Body leaves a stand-in if it has gained Joints or
/// parts.
void rebind(Transaction& edit, Instance instance, Id space, const PrefabSource& source) {
    const World& world = edit.world();
    for (const Id id : productsIn(world, findInstance(world.settings, instance.id))) {
        edit.erase(id);
    }
    PhysicsBlock host = world.settings.physics;
    std::erase_if(host.materials, [&](const Material& material) {
        return material.markup.isFromRecipe &&
               std::ranges::any_of(instance.materialNames,
                                   [&](const auto& names) { return names.second == material.name; });
    });
    const Ids oldStandIns = instance.standIns;
    bindPrefab(instance, source(instance.file), host, [&](IdRange range) { return edit.newId(range); });
    placeInstance(edit, instance, space);
    Ids gone = oldStandIns;
    std::ranges::transform(instance.members, std::back_inserter(gone), &Member::id);
    for (const Id id : std::set(gone.begin(), gone.end())) {
        if (!world.contains(id) && !(world.jointsOn(id).empty() && world.children(id).empty())) {
            instance.standIns.push_back(id);
        }
    }
    placeInstance(edit, std::move(instance), space);
}

void listAttachedOverrides(std::vector<Override>& all, const Member& member, const Element* original) {
    for (const AttachmentOverride& given : member.attachments) {
        const std::string key = keyOf(given);
        const Attachment* inherited =
            original != nullptr ? findAttachment(original->attachments, key) : nullptr;
        if (inherited == nullptr || given.isRemoved) {
            all.push_back({member.id, Override::Of::Attached, key, given.isRemoved ? "removed" : "added",
                           original == nullptr || (given.isRemoved && inherited == nullptr)});
            continue;
        }
        const std::string keyName = AttachmentOverride::of(*inherited).markup.attributes.front().name;
        for (const auto& [name, value] : given.markup.attributes) {
            if (!equalsIgnoringCase(name, keyName)) {
                all.push_back(
                    {member.id, Override::Of::Attached, key, fmt::format("{} {}", name, value), false, name});
            }
        }
    }
}

void revert(Member& member, const Override& given) {
    if (given.of == Override::Of::Property) {
        member.revert(given.name);
    } else if (given.of == Override::Of::Removal) {
        member.isRemoved = false;
    } else if (given.of == Override::Of::Attached) {
        for (AttachmentOverride& each : member.attachments) {
            if (keyOf(each) == given.name) {
                std::erase_if(each.markup.attributes,
                              [&](const ForeignAttribute& field) { return field.name == given.field; });
            }
        }
        std::erase_if(member.attachments, [&](const AttachmentOverride& each) {
            return keyOf(each) == given.name && (given.field.empty() || each.markup.attributes.size() == 1);
        });
    } else if (given.of == Override::Of::Custom) {
        std::erase_if(member.properties, [&](const CustomProperty& each) { return each.name == given.name; });
    } else {
        std::erase_if(member.events, [&](const Event& each) { return nameOf(each.kind) == given.name; });
    }
}

} // namespace

Ids placePrefab(Transaction& edit, const std::string& path, Vec2 position) {
    const World& world = edit.world();
    const Id space = drawableSpace(edit);
    const std::shared_ptr<const Prefab> prefab = prefabsIn(edit.assets())(path);
    if (!prefab->world) {
        Transaction::refuse("Not placed: " + describe(prefab->problems.front(), path));
    }
    Instance instance{.id = edit.newId(instanceIds),
                      .file = path,
                      .position = tidy(position),
                      .order = world.nextOrder(space),
                      .groundOrder = world.nextOrder(staticBodyOf(world, space))};
    bindPrefab(instance, prefab, world.settings.physics, [&](IdRange range) { return edit.newId(range); });
    placeInstance(edit, instance, space);
    Ids items = Grouping(world, {}).itemsOf({.recipe = instance.id});
    adoptEntries(edit, {}, items);
    return items;
}

void modifyInstance(Transaction& edit, Id instance, const std::function<void(Instance&)>& change) {
    const World& world = edit.world();
    const InstancePtr before = findInstance(world.settings, instance);
    Instance changed = *before;
    change(changed);
    const auto poseOf = [](const Instance& each) {
        return Transform::pose(each.position, each.angle) * Resizing{each.scale, each.isMirrored}.map();
    };
    const Transform move = poseOf(changed) * poseOf(*before).inverse();
    if (poseOf(changed) != poseOf(*before) || changed.angle != before->angle) {
        const Ids items = Grouping(world, {}).itemsOf({.recipe = instance});
        transformElements(edit, items, {move, changed.angle - before->angle});
    }
    placeInstance(edit, std::move(changed), spaceOfRecipe(world.settings, instance));
}

void unpack(Transaction& edit, Id instance) {
    const World& world = edit.world();
    const InstancePtr record = findInstance(world.settings, instance);
    if (!record->prefab->world) {
        Transaction::refuse(
            fmt::format("{} could not be read, so there is nothing to unpack", inQuotes(record->file)));
    }
    for (const Id id : productsIn(world, record)) {
        edit.modify(id, detachFromRecipe);
    }
    edit.settings().layerOf(spaceOfRecipe(world.settings, instance))->recipes.erase(instance);
    PhysicsBlock entries;
    addEntriesOf(*record, entries);
    forEachEntry(entries, [](auto& entry) { entry.markup = {}; });
    adoptEntries(edit, std::move(entries), {});
}

bool hasStalePrefabs(const World& world, const Assets& assets) {
    const PrefabSource source = prefabsIn(assets);
    return std::ranges::any_of(world.settings.layers, [&](const Layer& layer) {
        return std::ranges::any_of(layer.recipesOfType<Instance>(),
                                   [&](const InstancePtr& instance) { return isStale(*instance, source); });
    });
}

void refreshPrefabs(Transaction& edit) {
    edit.waiveShapeRules();
    const PrefabSource source = prefabsIn(edit.assets());
    const std::vector<Layer> layers = edit.world().settings.layers;
    for (const Layer& layer : layers) {
        for (const InstancePtr& instance : layer.recipesOfType<Instance>()) {
            if (isStale(*instance, source)) {
                rebind(edit, *instance, layer.space, source);
            }
        }
    }
}

std::vector<Override> overridesOf(const Instance& instance) {
    const Instantiation instantiation(instance, Id::None, Id::None);
    std::vector<Override> all;
    for (const Member& member : instance.members) {
        const Element* original = instantiation.originalOf(member);
        const bool isGone = original == nullptr;
        if (member.isRemoved) {
            all.push_back({member.id, Override::Of::Removal, "Removed",
                           isGone                   ? ""
                           : original->name.empty() ? std::string(typeNameOf(*original))
                                                    : original->name,
                           isGone});
        }
        for (const auto& [name, value] : member.markup.attributes) {
            all.push_back({member.id, Override::Of::Property, name, value,
                           isGone || findProperty(tableOf(*original), name) == nullptr});
        }
        for (const CustomProperty& custom : member.properties) {
            all.push_back({member.id, Override::Of::Custom, custom.name,
                           formatValue(*findProperty(tableOf(custom), "Value"), custom.value), isGone});
        }
        listAttachedOverrides(all, member, original);
        for (const Event& event : member.events) {
            all.push_back({member.id, Override::Of::Event, std::string(nameOf(event.kind)),
                           event.file.empty() ? event.code : event.file, isGone});
        }
    }
    return all;
}

void revertOverrides(Transaction& edit, Id instance, const std::vector<Override>& overrides) {
    edit.waiveShapeRules();
    modifyInstance(edit, instance, [&](Instance& changed) {
        for (const Override& each : overrides) {
            revert(*changed.memberWith(each.member), each);
        }
    });
}

Ids instancesOf(const World& world, const Ids& ids) {
    std::set<Id> instances;
    for (const Id id : ids) {
        if (instanceIds.contains(world.at(id).recipe)) {
            instances.insert(world.at(id).recipe);
        }
    }
    return {instances.begin(), instances.end()};
}

} // namespace orb

#include "engine/model/recipes/prefab.h"

#include "engine/geometry/transform.h"
#include "engine/model/recipes/resizing.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

bool haveSameNumbers(const Material& a, const Material& b) {
    return std::tie(a.friction, a.elasticity, a.density) == std::tie(b.friction, b.elasticity, b.density);
}

/// A prefab's Material keeps its name unless the world has a different Material of that name.
void nameMaterials(Instance& instance, const PhysicsBlock& host) {
    for (const Material& material : instance.prefab->world->settings.physics.materials) {
        std::string name = material.name;
        for (int number = 2;
             findMaterial(host, name) != nullptr && !haveSameNumbers(*findMaterial(host, name), material);
             ++number) {
            name = fmt::format("{} {}", material.name, number);
        }
        instance.materialNames.emplace(material.name, name);
    }
}

/// Rewrites a Member's overrides in the table's order and spelling. Unreadable overrides stay, at the end.
void respell(Member& member, const Element& original) {
    std::vector<ForeignAttribute> left = std::exchange(member.markup.attributes, {});
    for (const Property<Element>& property : tableOf(original)) {
        const auto given = std::ranges::find_if(
            left, [&](const ForeignAttribute& each) { return equalsIgnoringCase(each.name, property.name); });
        if (const Result<Value> value =
                given != left.end() ? parseOverride(property, given->value) : failure("")) {
            member.markup.attributes.push_back({std::string(property.name), spellOverride(property, *value)});
            left.erase(given);
        }
    }
    std::ranges::move(left, std::back_inserter(member.markup.attributes));
}

} // namespace

std::vector<const Element*> originalsOf(const Prefab& prefab) {
    std::vector<const Element*> originals;
    if (prefab.world) {
        forEachElement(*prefab.world, [&](const Element& element) {
            if (!element.is<WorldSpace>() && !element.is<StaticBody>()) {
                originals.push_back(&element);
            }
        });
    }
    return originals;
}

std::set<Id> removedOriginalsOf(const Instance& instance) {
    std::set<Id> removed;
    for (const Member& member : instance.members) {
        const Element* original =
            member.isRemoved && instance.prefab->world ? instance.prefab->world->find(member.of) : nullptr;
        if (original != nullptr && !original->is<WorldSpace>() && !original->is<StaticBody>()) {
            forEachInTree(*instance.prefab->world, *original,
                          [&](const Element& part) { removed.insert(part.id); });
            std::ranges::copy(instance.prefab->world->jointsOn(original->id),
                              std::inserter(removed, removed.end()));
        }
    }
    return removed;
}

std::optional<IdRange> rangeHolding(Id id) {
    for (const Kind kind : allKinds) {
        if (idRangeOf(kind).contains(id)) {
            return idRangeOf(kind);
        }
    }
    return instanceIds.contains(id) ? std::optional(instanceIds) : std::nullopt;
}

void bindPrefab(Instance& instance, std::shared_ptr<const Prefab> prefab, const PhysicsBlock& host,
                const std::function<Id(IdRange)>& newId) {
    instance.prefab = std::move(prefab);
    instance.standIns.clear();
    instance.materialNames.clear();
    std::map<Id, Member> lines;
    for (Member& member : instance.members) {
        lines.emplace(member.of, std::move(member));
    }
    const std::vector<const Element*> originals = originalsOf(*instance.prefab);
    for (const Element* original : originals) {
        Member& member = lines.try_emplace(original->id, Member{original->id}).first->second;
        member.id = member.id == Id::None ? newId(idRangeOf(original->kind())) : member.id;
        respell(member, *original);
    }
    instance.members.clear();
    std::ranges::move(std::views::values(lines), std::back_inserter(instance.members));
    if (originals.empty()) {
        instance.standIns.push_back(newId(idRangeOf(Kind::Body)));
    } else {
        nameMaterials(instance, host);
    }
}

void addEntriesOf(const Instance& instance, PhysicsBlock& physics) {
    if (!instance.prefab->world) {
        return;
    }
    const World& source = *instance.prefab->world;
    const PhysicsBlock& given = source.settings.physics;
    PhysicsBlock entries{
        .materials = given.materials, .constraints = given.constraints, .fractures = given.fractures};
    const auto rename = [&](std::string& material) {
        material = instance.materialNames.contains(material) ? instance.materialNames.at(material) : material;
    };
    const std::set<Id> removed = removedOriginalsOf(instance);
    const auto isRemoved = [&](const std::string& name) {
        const Element* body = removed.empty() ? nullptr : source.soleBodyNamed(name);
        return body != nullptr && removed.contains(body->id);
    };
    std::erase_if(entries.constraints,
                  [&](const Constraint& each) { return isRemoved(each.a) || isRemoved(each.b); });
    std::erase_if(entries.fractures, [&](const Fracture& each) { return isRemoved(each.body); });
    for (Fracture& fracture : entries.fractures) {
        std::erase_if(fracture.pieces, [&](const Piece& each) { return isRemoved(each.body); });
    }
    forEachEntry(entries,
                 [&](auto& entry) { entry.markup = {.line = instance.markup.line, .isFromRecipe = true}; });
    forEachBodyName(entries, [&](std::string& name) {
        const Element* body = source.soleBodyNamed(name);
        const Member* member = body != nullptr ? instance.memberOf(body->id) : nullptr;
        name = member != nullptr ? World::nameById(member->id) : name;
    });
    for (Material& material : entries.materials) {
        rename(material.name);
        if (findMaterial(physics, material.name) == nullptr) {
            physics.materials.push_back(std::move(material));
        }
    }
    const Transform pose = Transform::pose(instance.position, instance.angle);
    for (Constraint& constraint : entries.constraints) {
        Resizing{instance.scale, instance.isMirrored}.applyTo(constraint);
        constraint.anchor =
            constraint.anchor ? std::optional(limits::clamped(pose(*constraint.anchor))) : std::nullopt;
        constraint.gap = limits::clamped(pose.vector(constraint.gap));
        physics.constraints.push_back(std::move(constraint));
    }
    for (Fracture& fracture : entries.fractures) {
        rename(fracture.material);
        if (fracture.toughness) {
            *fracture.toughness *= instance.scale * instance.scale;
        }
        physics.fractures.push_back(std::move(fracture));
    }
}

PhysicsBlock ownEntriesOf(PhysicsBlock physics) {
    forEachList(physics, [](auto& entries) {
        std::erase_if(entries, [](const auto& entry) { return entry.markup.isFromRecipe; });
    });
    return physics;
}

InstancePtr findInstance(const WorldSettings& settings, Id id) {
    const Layer* layer = layerOfRecipe(settings, id);
    const auto* instance = layer != nullptr ? std::get_if<InstancePtr>(&layer->recipes.at(id)) : nullptr;
    return instance != nullptr ? *instance : nullptr;
}

} // namespace orb

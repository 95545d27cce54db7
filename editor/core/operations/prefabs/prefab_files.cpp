#include "editor/core/operations/prefabs/prefab_files.h"

#include "editor/core/document/recipes.h"
#include "editor/core/document/units.h"
#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/transform.h"
#include "engine/base/progress.h"
#include "engine/model/recipes/instantiation.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"

namespace orb {

namespace {

template <class Done>
Done orRefuse(Result<Done> result, const fs::path& file = "The prefab") {
    if (!result) {
        Transaction::refuse(fmt::format("{}: {}", file.filename().string(), result.error()));
    }
    if constexpr (!std::is_void_v<Done>) {
        return std::move(*result);
    }
}

void write(World prefab, const Assets& host, const fs::path& file, Replacing replacing) {
    prefab.settings.isPrefab = true;
    mapPaths(prefab, rebasing(host, {rootFolderOf(file), host.builtIn}));
    const std::string bytes = writeWorld(prefab);
    passPointOfNoReturn();
    orRefuse(writeFile(file, bytes, replacing), file);
}

/// Returns `items` as a prefab's world, with `origin` moved to 0 0 and outside references cleared.
World contentOf(const World& world, const Ids& items, Vec2 origin) {
    return orRefuse(edited(fragmentOf(world, items), [&](Transaction& edit) {
        const World& fragment = edit.world();
        IdSet all;
        forEachElement(fragment, [&](const Element& element) { all.insert(element.id); });
        transformElements(edit, rootsOf(fragment, all), Motion::shift(-origin));
        for (const Id id : all) {
            edit.modify(id, [&](Element& element) {
                remapReferences(element, [&](Id target) { return all.contains(target) ? target : Id::None; });
                element.position = element.is<WorldSpace>() ? Vec2{} : element.position;
            });
        }
    }));
}

template <class Record, class Test>
void copyRecord(const std::vector<Record>& from, std::vector<Record>& to, const Test& isIt) {
    Record record = *std::ranges::find_if(from, isIt);
    record.markup = {};
    const auto old = std::ranges::find_if(to, isIt);
    (old == to.end() ? to.emplace_back() : *old) = std::move(record);
}

void copyAttachment(const Override& given, const Attachments& from, Attachments& to) {
    const Attachment* wanted = findAttachment(from, given.name);
    Attachment* old = findAttachment(to, given.name);
    if (wanted == nullptr) {
        std::erase_if(to, [&](const Attachment& each) { return keyOf(each) == given.name; });
    } else if (old == nullptr) {
        to.push_back(*wanted);
    } else {
        for (const auto& [name, text] : fieldsBetween(*old, *wanted)) {
            if (equalsIgnoringCase(name, given.field)) {
                setField(*old, name, text);
            }
        }
    }
}

void copyOverride(const Override& given, const Element& from, Element& to) {
    if (given.of == Override::Of::Property) {
        const Property<Element>& property = *findProperty(tableOf(from), given.name);
        property.set(to, property.get(from));
    } else if (given.of == Override::Of::Attached) {
        copyAttachment(given, from.attachments, to.attachments);
    } else if (given.of == Override::Of::Custom) {
        copyRecord(from.properties, to.properties,
                   [&](const CustomProperty& each) { return each.name == given.name; });
    } else {
        copyRecord(from.events, to.events,
                   [&](const Event& each) { return nameOf(each.kind) == given.name; });
    }
}

/// Applies one override to the prefab's own world. Returns false if it refers to something outside the
/// prefab.
bool applyOne(Transaction& prefab, const Instance& instance, const Instantiation& instantiation, Id ground,
              const Override& given) {
    const Member& member = *instance.memberWith(given.member);
    if (!prefab.world().contains(member.of)) {
        return true; // An earlier override has removed it.
    }
    if (given.of == Override::Of::Removal) {
        removeElements(prefab, {member.of});
        return true;
    }
    Element wanted = instantiation.unplaced(member);
    const Id outside = Id{-1};
    remapReferences(wanted, [&](Id id) {
        if (const Member* target = instance.memberWith(id)) {
            return target->of;
        }
        return id == ground     ? staticBodyOf(prefab.world(), prefab.activeSpace())
               : id == Id::None ? id
                                : outside;
    });
    Element original = prefab.world().at(member.of);
    copyOverride(given, wanted, original);
    bool isSound = true;
    remapReferences(original, [&](Id id) {
        isSound = isSound && id != outside;
        return id;
    });
    if (isSound) {
        prefab.put(std::move(original));
    }
    return isSound;
}

} // namespace

Ids makePrefab(Transaction& edit, const Ids& roots, const fs::path& file) {
    const World& world = edit.world();
    IdSet chosen;
    for (const Id id : roots) {
        chosen.insert(itemOf(world, id)->id);
    }
    const Ids items = withJoints(world, rootsOf(world, chosen), false);
    if (items.empty()) {
        Transaction::refuse("Select the Bodies, Shapes and Sprites that the prefab should hold");
    }
    const Id space = spaceOf(world, items.front());
    if (std::ranges::any_of(items, [&](Id id) { return spaceOf(world, id) != space; })) {
        Transaction::refuse("A prefab is made from what is on one Layer");
    }
    const std::vector<InstancePtr> nested = instancesAmong(world, items);
    if (nested.size() != instancesOf(world, items).size() ||
        std::ranges::any_of(nested, [](const InstancePtr& each) { return !each->standIns.empty(); })) {
        Transaction::refuse("Only a whole prefab can go into another. Select all of it, or unpack it");
    }
    const std::vector<RopePtr> ropes = ropesAmong(world, items);
    if (std::ranges::any_of(items, [&](Id id) {
            return ropeIds.contains(world.at(id).recipe) &&
                   std::ranges::find(ropes, world.at(id).recipe, &Rope::id) == ropes.end();
        })) {
        Transaction::refuse("Only a whole Rope can go into a prefab. Select all of it, or unpack it");
    }
    const std::string path = edit.assets().pathTo(file);
    if (prefabPathsOf(world).contains(path)) {
        Transaction::refuse(fmt::format(
            "This world already uses {}. Choose another name, or edit that prefab", inQuotes(path)));
    }

    const Vec2 centre = boundsOf(world, items).centre();
    const Vec2 origin{std::round(centre.x), std::round(centre.y)};
    write(contentOf(world, items, origin), edit.assets(), file, Replacing::anything());
    const std::shared_ptr<const Prefab> prefab = prefabsIn(edit.assets())(path);
    if (!prefab->world) {
        Transaction::refuse(describe(prefab->problems.front(), path));
    }

    Instance instance{.id = edit.newId(instanceIds), .file = path, .position = origin};
    for (const Element* original : originalsOf(*prefab)) {
        instance.members.push_back({original->id, original->id});
    }
    bindPrefab(instance, prefab, world.settings.physics, [&](IdRange range) { return edit.newId(range); });
    dropEntriesAmong(edit, {items.begin(), items.end()});
    for (const RopePtr& rope : ropes) {
        for (const Id id : productsIn(world, rope)) {
            edit.modify(id, detachFromRecipe); // A hinge to a Body outside stays as a plain Joint.
        }
        edit.settings().layerOf(space)->recipes.erase(rope->id);
    }
    Layer& layer = *edit.settings().layerOf(space);
    for (const InstancePtr& inner : nested) {
        layer.recipes.erase(inner->id);
    }
    layer.recipes[instance.id] = std::make_shared<const Instance>(instance);
    // Members that differ from the prefab, as by a reference to something outside, get overrides.
    for (const Member& member : instance.members) {
        edit.modify(member.id, [&](Element& element) {
            element.recipe = instance.id;
            element.group.clear();
        });
    }
    return items;
}

void applyOverrides(Transaction& edit, Id instance, const std::vector<Override>& overrides) {
    const World& world = edit.world();
    const InstancePtr record = findInstance(world.settings, instance);
    const Replacing replacing = Replacing::only(fingerprintOnDisk(record->prefab->foundAt));
    if (hasStalePrefabs(world, edit.assets())) {
        Transaction::refuse("A prefab has just changed on the disk. Try again");
    }
    if (std::ranges::all_of(overrides, &Override::isLost)) {
        Transaction::refuse("There is no override that the prefab could take");
    }
    const Id space = spaceOfRecipe(world.settings, instance);
    const Id ground = staticBodyOf(world, space);
    const Instantiation instantiation(*record, space, ground);
    std::vector<Override> applied;
    World changed = orRefuse(edited(*record->prefab->world, [&](Transaction& prefab) {
        prefab.waiveShapeRules();
        std::ranges::copy_if(overrides, std::back_inserter(applied), [&](const Override& each) {
            return !each.isLost && applyOne(prefab, *record, instantiation, ground, each);
        });
    }));
    if (applied.empty()) {
        Transaction::refuse("A prefab cannot refer to what is outside it");
    }
    write(std::move(changed), edit.assets(), orRefuse(ownFileOf(edit.assets(), record->file), record->file),
          replacing);
    revertOverrides(edit, instance, applied);
    refreshPrefabs(edit);
}

Result<fs::path> ownFileOf(const Assets& assets, const std::string& path) {
    const std::optional<Asset> asset = assets.find(path);
    if (!asset) {
        return failure("the file is missing");
    }
    if (!asset->isBuiltIn) {
        if (pathWithin(resolved(assets.builtIn / "prefabs"), resolved(asset->file))) {
            return failure("it is built in. Place it again, and it can have a copy of its own");
        }
        return asset->file;
    }
    if (assets.root.empty() || pathWithin(resolved(assets.builtIn / "samples"), resolved(assets.root))) {
        return failure("it is built in. Save this world, and it can have a copy of its own");
    }
    fs::path copy = assets.root / path;
    return makeFolders(copy.parent_path())
        .and_then([&] { return readFile(asset->file); })
        .and_then([&](const std::string& bytes) { return writeFile(copy, bytes, Replacing::nothing()); })
        .map([&] { return copy; });
}

} // namespace orb

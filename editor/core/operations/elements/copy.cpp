#include "editor/core/operations/elements/copy.h"

#include "editor/core/document/recipes.h"
#include "editor/core/document/units.h"
#include "editor/core/operations/elements/arrange.h"
#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/elements/groups.h"
#include "editor/core/operations/elements/layers.h"
#include "editor/core/operations/elements/transform.h"
#include "engine/base/progress.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/recipes/rope_recipe.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/prefabs.h"
#include "engine/project/tileset_files.h"
#include "engine/xml/world_reader.h"

namespace orb {

namespace {

using IdMap = std::unordered_map<Id, Id>;

/// Returns the Constraints and Fractures to copy with the Bodies that pass `isAmong`. A prefab's entries
/// become plain entries, unless their Instance is copied too.
PhysicsBlock entriesToCopy(const World& world, const std::vector<InstancePtr>& instances,
                           const std::function<bool(Id)>& isAmong) {
    IdSet whole;
    std::ranges::transform(instances, std::inserter(whole, whole.end()), &Instance::id);
    PhysicsBlock entries = entriesAmong(world, isAmong);
    const auto comesAnyway = [&](const Markup& markup, const std::string& body) {
        return markup.isFromRecipe && whole.contains(world.soleBodyNamed(body)->recipe);
    };
    std::erase_if(entries.constraints,
                  [&](const Constraint& each) { return comesAnyway(each.markup, each.a); });
    std::erase_if(entries.fractures,
                  [&](const Fracture& each) { return comesAnyway(each.markup, each.body); });
    forEachEntry(entries, [](auto& entry) { entry.markup.isFromRecipe = false; });
    return entries;
}

/// Adds to `ids` a new ID for each Instance, and for each of its members that `ids` lacks.
void renumberInstances(Transaction& edit, const std::vector<InstancePtr>& instances, IdMap& ids) {
    for (const InstancePtr& instance : instances) {
        ids[instance->id] = edit.newId(instanceIds);
        for (const Member& member : instance->members) {
            if (member.id != Id::None && !ids.contains(member.id)) {
                ids[member.id] = edit.newId(*rangeHolding(member.id));
            }
        }
    }
}

/// Gives each Rope a new ID in `ids`, and its parts runs of new IDs.
void renumberRopes(Transaction& edit, const std::vector<RopePtr>& ropes, IdMap& ids) {
    for (const RopePtr& rope : ropes) {
        Rope copy{.links = rope->links};
        fitParts(copy, [&](Kind kind, Id last) { return edit.newIdAfter(kind, last); });
        ids[rope->id] = edit.newId(ropeIds);
        for (std::size_t i = 0; i < copy.parts.size(); ++i) {
            ids[rope->parts[i]] = copy.parts[i];
        }
    }
}

/// Adds a copy of the Instance `original`. Its members must already have been copied.
void copyInstance(Transaction& edit, const Instance& original, Id space, const std::function<Id(Id)>& mapped,
                  bool isForeign) {
    Instance copy = original;
    remapIds(copy, mapped);
    copy.markup.line = 0;
    if (isForeign && copy.standIns.empty()) {
        // The prefab's Materials may need other names in this world.
        bindPrefab(copy, copy.prefab, edit.world().settings.physics,
                   [&](IdRange range) { return edit.newId(range); });
        copy.order = edit.world().nextOrder(space);
        copy.groundOrder = edit.world().nextOrder(staticBodyOf(edit.world(), space));
        placeInstance(edit, std::move(copy), space);
    } else {
        const Id id = copy.id;
        edit.settings().layerOf(space)->recipes[id] = std::make_shared<const Instance>(std::move(copy));
    }
}

/// Copies the trees at `roots` of `source` under new IDs. `ids` maps their parents to the parents of the
/// copies. A reference to an Element that is not copied is kept if the edited world has that Element.
Ids cloneTrees(Transaction& edit, const World& source, const Ids& roots, IdMap ids) {
    std::vector<const Element*> originals;
    for (const Id root : roots) {
        forEachInTree(source, source.at(root), [&](const Element& element) {
            originals.push_back(&element);
            ids[element.id] = edit.newId(element.kind());
        });
    }
    const bool isForeign = &source != &edit.world();
    const std::vector<InstancePtr> instances = instancesAmong(source, roots);
    renumberInstances(edit, instances, ids);
    const std::vector<RopePtr> ropes = ropesAmong(source, roots);
    renumberRopes(edit, ropes, ids);
    const WholeGroups groups = wholeGroupsOf(source, roots);
    const auto mapped = [&](Id id) {
        const auto found = ids.find(id);
        if (found != ids.end()) {
            return found->second;
        }
        return edit.world().contains(id) ? id : Id::None;
    };
    PhysicsBlock entries = entriesToCopy(source, instances, [&](Id body) { return ids.contains(body); });
    forEachBodyName(entries, [&](std::string& name) {
        if (const Element* body = source.soleBodyNamed(name); body != nullptr && body->name != name) {
            name = World::nameById(mapped(body->id));
        }
    });
    ProgressScope progress(0.7, originals.size());
    for (const Element* original : originals) {
        progress.next();
        Element copy = *original;
        copy.id = ids.at(original->id);
        copy.parent = mapped(original->parent);
        copy.order = edit.world().nextOrder(copy.parent);
        copy.markup.line = 0;
        remapReferences(copy, mapped);
        if (ids.contains(copy.recipe)) {
            copy.recipe = ids.at(copy.recipe);
        } else {
            detachFromRecipe(copy);
        }
        edit.put(std::move(copy));
    }
    for (const InstancePtr& instance : instances) {
        copyInstance(edit, *instance, mapped(spaceOfRecipe(source.settings, instance->id)), mapped,
                     isForeign);
    }
    for (const RopePtr& rope : ropes) {
        edit.settings().layerOf(mapped(spaceOfRecipe(source.settings, rope->id)))->recipes[ids.at(rope->id)] =
            withIdsMapped(rope, mapped);
    }
    Ids copies(roots.size());
    std::ranges::transform(roots, copies.begin(), mapped);
    adoptEntries(edit, std::move(entries), copies);
    separateGroups(edit, copies, groups);
    // Pieces move with their whole Body, so they are left out of the result.
    const IdSet pieces = waitingPieces(edit.world());
    std::erase_if(copies, [&](Id id) { return pieces.contains(id); });
    return copies;
}

/// Returns the Instances whose items are all in `copied`. An Instance whose Joint now holds an outside Body
/// is left out.
std::vector<InstancePtr> instancesGoingWhole(const World& world, const Ids& copied) {
    std::vector<InstancePtr> instances = instancesAmong(world, copied);
    const IdSet going = instances.empty() ? IdSet() : IdSet(copied.begin(), copied.end());
    std::erase_if(instances, [&](const InstancePtr& instance) {
        return std::ranges::any_of(productsIn(world, instance),
                                   [&](Id id) { return !going.contains(itemOf(world, id)->id); });
    });
    return instances;
}

/// Returns a world of the `copied` trees and their ancestors. A part that is copied without its Body becomes
/// static. The products of a recipe that is not in `whole` become plain Elements.
World gather(const World& world, const Ids& copied, const IdSet& whole) {
    World gathered;
    gathered.settings.tilesets = world.settings.tilesets;
    gathered.settings.behaviours = world.settings.behaviours;
    for (const Layer& layer : world.settings.layers) {
        gathered.settings.layers.push_back({.space = layer.space});
        gathered.put(world.share(layer.space));
        gathered.put(world.share(staticBodyOf(world, layer.space)));
    }
    const auto take = [&](const Element& element) {
        if (element.recipe == Id::None || whole.contains(element.recipe)) {
            gathered.put(world.share(element.id));
            return;
        }
        Element plain = element;
        detachFromRecipe(plain);
        gathered.put(std::move(plain));
    };
    Ids parts;
    for (const Id root : copied) {
        forEachInTree(world, world.at(root), take);
        for (Id above = world.at(root).parent; !gathered.contains(above); above = world.at(above).parent) {
            gathered.put(world.share(above));
        }
        if (itemOf(world, root)->id != root) {
            parts.push_back(root);
        }
    }
    if (parts.empty()) {
        return gathered;
    }
    const Id ground = staticBodyOf(world, spaceOf(world, parts.front()));
    return edited(gathered, [&](Transaction& loosening) { reparent(loosening, parts, ground); })
        .value_or(gathered);
}

/// Returns the Materials that `fragment` names, except those that a prefab brings with it.
std::set<std::string> materialsNamedIn(const World& fragment) {
    std::set<std::string> names;
    for (const ElementPtr& element : fragment.elements()) {
        if (!isCollider(*element)) {
            continue;
        }
        const InstancePtr owner = findInstance(fragment.settings, element->recipe);
        if (!owner || owner->memberWith(element->id)->overrides("Material")) {
            names.insert(*materialOf(*element));
        }
    }
    std::ranges::transform(fragment.settings.physics.fractures, std::inserter(names, names.end()),
                           &Fracture::material);
    return names;
}

/// The first tag, past any declaration and comments.
std::string_view firstTagOf(std::string_view xml) {
    for (std::size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at + 1)) {
        const std::string_view tag = xml.substr(at + 1, xml.find_first_of(" \t\r\n/>", at) - at - 1);
        if (!tag.starts_with('?') && !tag.starts_with('!')) {
            return tag;
        }
    }
    return {};
}

} // namespace

Ids withJoints(const World& world, const Ids& chosen, bool keepsLoose) {
    const Ids roots = withPieces(world, withWholeRecipes(world, chosen));
    const IdSet given(roots.begin(), roots.end());
    const auto isWhole = [&](Id joint) {
        const auto isThere = [&](Id body) { return given.contains(body) || world.at(body).is<StaticBody>(); };
        const auto& ends = world.at(joint).as<Joint>();
        return isThere(ends.bodyA) && isThere(ends.bodyB);
    };
    IdSet all;
    for (const Id id : roots) {
        if (!world.at(id).is<Joint>() || keepsLoose) {
            all.insert(id);
        }
        std::ranges::copy_if(world.jointsOn(id), std::inserter(all, all.end()), isWhole);
    }
    return rootsOf(world, all);
}

Ids duplicate(Transaction& edit, const Ids& roots) {
    return cloneTrees(edit, edit.world(), withJoints(edit.world(), roots, true), {});
}

World fragmentOf(const World& world, const Ids& roots) {
    const Ids copied = withJoints(world, roots, false);
    const std::vector<InstancePtr> instances = instancesGoingWhole(world, copied);
    IdSet whole;
    std::ranges::transform(instances, std::inserter(whole, whole.end()), &Instance::id);
    const std::vector<RopePtr> ropes = ropesAmong(world, copied);
    std::ranges::transform(ropes, std::inserter(whole, whole.end()), &Rope::id);
    const World gathered = gather(world, copied, whole);

    World fragment = newWorld();
    fragment.settings = {.layers = {{.space = fragment.settings.layers.front().space}}};
    fragment.settings.tilesets = world.settings.tilesets;
    fragment.settings.behaviours = world.settings.behaviours;
    const Id space = fragment.settings.layers.front().space;
    fragment.erase(staticBodyOf(fragment, space));
    const Id ground = copied.empty() ? static_cast<Id>(idRangeOf(Kind::StaticBody).first)
                                     : staticBodyOf(world, spaceOf(world, copied.front()));
    fragment.put({.id = ground, .parent = space, .data = StaticBody{}});
    const auto onOneGround = [&](Id id) {
        return world.contains(id) && world.at(id).is<StaticBody>() ? ground : id;
    };
    const std::string outer = enclosingGroup(world, copied);
    for (const Id root : copied) {
        forEachInTree(gathered, gathered.at(root),
                      [&](const Element& element) { fragment.put(gathered.share(element.id)); });
        Element item = gathered.at(root);
        item.parent = canHold(Kind::WorldSpace, item.kind()) ? space : ground;
        item.order = fragment.nextOrder(item.parent);
        item.group = pathWithinGroup(item.group, outer);
        remapReferences(item, onOneGround);
        fragment.put(std::move(item));
    }
    for (const InstancePtr& original : instances) {
        Instance instance = *original;
        remapIds(instance, onOneGround);
        instance.group = pathWithinGroup(instance.group, outer);
        instance.order = fragment.nextOrder(space);
        for (const Id id : productsIn(fragment, original)) {
            instance.order = fragment.at(id).parent == space ? std::min(instance.order, fragment.at(id).order)
                                                             : instance.order;
        }
        fragment.settings.layers.front().recipes[original->id] =
            std::make_shared<const Instance>(std::move(instance));
    }
    for (const RopePtr& rope : ropes) {
        // An end that is tied to a Body which stays behind hangs free in the copy.
        fragment.settings.layers.front().recipes[rope->id] =
            revisedToMatch(*rope, fragment, {space, ground}).value_or(rope);
    }
    PhysicsBlock& physics = fragment.settings.physics;
    physics = entriesToCopy(world, instances,
                            [&](Id body) { return fragment.contains(body) && world.at(body).is<Body>(); });
    const std::set<std::string> materials = materialsNamedIn(fragment);
    std::ranges::copy_if(world.settings.physics.materials, std::back_inserter(physics.materials),
                         [&](const Material& material) { return materials.contains(material.name); });
    forEachEntry(physics, [](auto& entry) { entry.markup.isFromRecipe = false; });
    renewRecipeEntries(fragment.settings);
    return fragment;
}

Result<World> readFragment(const std::string& xml, const Assets& assets) {
    const std::string_view tag = firstTagOf(xml);
    const auto isTag = [&](std::string_view name) { return equalsIgnoringCase(tag, name); };
    std::string whole = xml;
    const bool isPart = isTag("Shape") || isTag("Sprite") || isTag("TileMap");
    if (isPart) {
        whole = "<StaticBody>" + whole + "</StaticBody>";
    }
    if (isPart || isTag("Body") || isTag("StaticBody") || isTag("Joint") || isTag("Instance") ||
        isTag("Rope")) {
        whole = "<World><Layer><WorldSpace>" + whole + "</WorldSpace></Layer></World>";
    } else if (!isTag("World") && !isTag("Prefab")) {
        return failure("The clipboard holds no Elements");
    }
    Reading reading = readWorld(whole, prefabsIn(assets));
    if (!reading.world) {
        return tl::unexpected(describe(reading.problems.front(), "clipboard"));
    }
    reading.world->settings.tilesets = tilesetsIn(assets);
    reading.world->settings.behaviours = behavioursIn(assets);
    respellParameters(*reading.world);
    return std::move(*reading.world);
}

Ids paste(Transaction& edit, const World& fragment, std::optional<Vec2> centre, Id body) {
    const Id space = drawableSpace(edit);
    IdMap holders;
    Ids items;
    for (const Layer& layer : fragment.settings.layers) {
        holders[layer.space] = space;
        holders[staticBodyOf(fragment, layer.space)] = staticBodyOf(edit.world(), space);
        forEachItem(fragment, layer.space, [&](const Element& item) { items.push_back(item.id); });
    }
    if (items.empty()) {
        Transaction::refuse("The clipboard holds no Elements");
    }
    for (const Material& material : fragment.settings.physics.materials) {
        if (!material.markup.isFromRecipe &&
            findMaterial(edit.settings().physics, material.name) == nullptr) {
            edit.settings().physics.materials.push_back(material);
        }
    }
    Ids copies = cloneTrees(edit, fragment, items, std::move(holders));
    if (centre && !copies.empty()) {
        const Vec2 offset = *centre - boundsOf(edit.world(), copies).centre();
        transformElements(edit, copies, Motion::shift({std::round(offset.x), std::round(offset.y)}));
    }
    if (body != Id::None && checkReparent(edit.world(), copies, body)) {
        reparent(edit, copies, body);
    }
    return copies;
}

} // namespace orb

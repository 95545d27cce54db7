#include "editor/core/operations/copy.h"

#include "editor/core/operations/arrange.h"
#include "editor/core/operations/block.h"
#include "editor/core/operations/create.h"
#include "editor/core/operations/layers.h"
#include "editor/core/operations/transform.h"
#include "engine/model/fractures.h"
#include "engine/model/text.h"
#include "engine/model/tree.h"
#include "engine/xml/world_reader.h"

namespace orb {

namespace {

using IdMap = std::unordered_map<Id, Id>;

/// These, with their Pieces and every Joint whose Bodies are all among them. Other Joints stay only if
/// `keepsLoose`.
Ids withJoints(const World& world, const Ids& chosen, bool keepsLoose) {
    const Ids roots = withPieces(world, chosen);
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

/// Copies trees of `source` under new IDs. `ids` comes with what stands in for their parents.
/// A reference to anything else is kept if it is to something in the edited world.
Ids cloneTrees(Transaction& edit, const World& source, const Ids& roots, IdMap ids) {
    std::vector<const Element*> originals;
    for (const Id root : roots) {
        forEachInTree(source, source.at(root), [&](const Element& element) {
            originals.push_back(&element);
            ids[element.id] = edit.newId(element.kind());
        });
    }
    const auto mapped = [&](Id id) {
        const auto found = ids.find(id);
        if (found != ids.end()) {
            return found->second;
        }
        return edit.world().contains(id) ? id : Id::None;
    };
    PhysicsBlock entries = entriesAmong(source, [&](Id body) { return ids.contains(body); });
    for (const Element* original : originals) {
        Element copy = *original;
        copy.id = ids.at(original->id);
        copy.parent = mapped(original->parent);
        copy.order = edit.world().nextOrder(copy.parent);
        copy.markup.line = 0;
        remapReferences(copy, mapped);
        edit.put(std::move(copy));
    }
    Ids copies(roots.size());
    std::ranges::transform(roots, copies.begin(), mapped);
    adoptEntries(edit, std::move(entries), copies);
    // Pieces go where their whole does, and are not for the user to handle.
    const IdSet pieces = waitingPieces(edit.world());
    std::erase_if(copies, [&](Id id) { return pieces.contains(id); });
    return copies;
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

Ids duplicate(Transaction& edit, const Ids& roots) {
    return cloneTrees(edit, edit.world(), withJoints(edit.world(), roots, true), {});
}

World fragmentOf(const World& world, const Ids& roots) {
    // A scratch document lets the ordinary operations gather the items on one Layer.
    World gathered;
    for (const Layer& layer : world.settings.layers) {
        gathered.settings.layers.push_back({.space = layer.space});
    }
    std::set<std::string> materials;
    const Ids copied = withJoints(world, roots, false);
    for (const Layer& layer : world.settings.layers) {
        gathered.put(world.share(layer.space));
        gathered.put(world.share(staticBodyOf(world, layer.space)));
    }
    Ids parts;
    for (const Id root : copied) {
        forEachInTree(world, world.at(root), [&](const Element& element) {
            gathered.put(world.share(element.id));
            if (element.is<Shape>()) {
                materials.insert(element.as<Shape>().material);
            }
        });
        for (Id above = world.at(root).parent; !gathered.contains(above); above = world.at(above).parent) {
            gathered.put(world.share(above));
        }
        if (itemOf(world, root)->id != root) {
            parts.push_back(root);
        }
    }
    if (!parts.empty()) {
        Document scratch(gathered);
        const Id ground = staticBodyOf(world, spaceOf(world, parts.front()));
        edit(scratch, {}, [&](Transaction& loosening) { reparent(loosening, parts, ground); });
        gathered = scratch.world();
    }

    World fragment = newWorld();
    fragment.settings = {.layers = {{.space = fragment.settings.layers.front().space}}};
    const Id space = fragment.settings.layers.front().space;
    fragment.erase(staticBodyOf(fragment, space));
    const Id ground = copied.empty() ? static_cast<Id>(idRangeOf(Kind::StaticBody).first)
                                     : staticBodyOf(world, spaceOf(world, copied.front()));
    fragment.put({.id = ground, .parent = space, .data = StaticBody{}});
    for (const Id root : copied) {
        forEachInTree(gathered, gathered.at(root),
                      [&](const Element& element) { fragment.put(gathered.share(element.id)); });
        Element item = gathered.at(root);
        item.parent = canHold(Kind::WorldSpace, item.kind()) ? space : ground;
        item.order = fragment.nextOrder(item.parent);
        remapReferences(
            item, [&](Id id) { return world.contains(id) && world.at(id).is<StaticBody>() ? ground : id; });
        fragment.put(std::move(item));
    }
    PhysicsBlock& physics = fragment.settings.physics;
    physics =
        entriesAmong(world, [&](Id body) { return fragment.contains(body) && world.at(body).is<Body>(); });
    std::ranges::transform(physics.fractures, std::inserter(materials, materials.end()), &Fracture::material);
    std::ranges::copy_if(world.settings.physics.materials, std::back_inserter(physics.materials),
                         [&](const Material& material) { return materials.contains(material.name); });
    return fragment;
}

Result<World> readFragment(const std::string& xml) {
    const std::string_view tag = firstTagOf(xml);
    const auto isTag = [&](std::string_view name) { return equalsIgnoringCase(tag, name); };
    std::string whole = xml;
    if (isTag("Shape") || isTag("Sprite")) {
        whole = "<StaticBody>" + whole + "</StaticBody>";
    }
    if (isTag("Shape") || isTag("Sprite") || isTag("Body") || isTag("StaticBody") || isTag("Joint")) {
        whole = "<World><Layer><WorldSpace>" + whole + "</WorldSpace></Layer></World>";
    } else if (!isTag("World")) {
        return failure("The clipboard holds no Elements");
    }
    Reading reading = readWorld(std::move(whole));
    if (!reading.world) {
        return tl::unexpected(describe(reading.problems.front(), "clipboard"));
    }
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
        if (findMaterial(edit.settings().physics, material.name) == nullptr) {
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

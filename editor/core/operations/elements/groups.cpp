#include "editor/core/operations/elements/groups.h"

#include "editor/core/document/units.h"
#include "editor/core/operations/elements/copy.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

std::string joined(std::string_view outer, std::string_view inner) {
    return fmt::format("{}{}{}", outer, outer.empty() || inner.empty() ? "" : "/", inner);
}

/// Returns `path` relative to `outer`.
std::string_view within(std::string_view path, std::string_view outer) {
    return outer.empty() ? path : path.substr(std::min(outer.size() + 1, path.size()));
}

std::string_view firstOf(std::string_view path) {
    return path.substr(0, path.find('/'));
}

/// The names of the Groups just within `outer`, on any Layer.
std::set<std::string> namesWithin(const World& world, const std::string& outer, const IdSet& ignored = {}) {
    std::set<std::string> names;
    for (const ElementPtr& element : world.elements()) {
        if (!element->group.empty() && isInGroup(element->group, outer) && !ignored.contains(element->id)) {
            names.emplace(firstOf(within(element->group, outer)));
        }
    }
    return names;
}

/// Returns an unused name, such as "Rope 2" for "Rope" or "Rope 1", and adds it to `taken`.
std::string freshName(std::set<std::string>& taken, const std::string& like) {
    const std::size_t end = like.find_last_not_of("0123456789");
    const std::string stem = end != std::string::npos && like[end] == ' ' ? like.substr(0, end) : like;
    for (int number = stem == like && taken.contains(like) ? 2 : 1;; ++number) {
        if (std::string name = fmt::format("{} {}", stem, number); taken.insert(name).second) {
            return name;
        }
    }
}

void setGroup(Transaction& edit, Id item, std::string path) {
    if (edit.world().at(item).group != path) {
        edit.modify(item, [&](Element& element) { element.group = std::move(path); });
    }
}

/// Returns the items of `roots`. A member of an Instance brings all the Instance's items.
Ids itemsFor(const World& world, const Ids& roots) {
    const Grouping grouping(world, {});
    IdSet items;
    for (const Id id : roots) {
        const Element& item = *itemOf(world, id);
        if (item.recipe == Id::None) {
            items.insert(item.id);
        } else {
            const Ids& members = grouping.itemsOf({.recipe = item.recipe});
            items.insert(members.begin(), members.end());
        }
    }
    return rootsOf(world, items);
}

} // namespace

Ids group(Transaction& edit, const Ids& roots, const std::string& stem) {
    const World& world = edit.world();
    const Ids chosen = itemsFor(world, roots);
    const std::string outer = enclosingGroup(world, chosen);
    std::set<std::string> taken = namesWithin(world, outer);
    Ids items = withJoints(world, chosen, true);
    std::erase_if(items, [&](Id id) { return !isInGroup(world.at(id).group, outer); });
    moveToGroup(edit, items, joined(outer, freshName(taken, stem)));
    return items;
}

void ungroup(Transaction& edit, const Ids& roots) {
    const World& world = edit.world();
    const Grouping grouping(world, selectionOf(world, roots));
    std::map<Id, std::string> paths;
    std::set<Unit> dissolved;
    for (const Id id : roots) {
        const std::optional<Unit> unit = grouping.unitOf(id);
        if (!unit || unit->recipe != Id::None || !dissolved.insert(*unit).second) {
            continue;
        }
        const std::size_t slash = unit->group.rfind('/');
        const std::string outer = unit->group.substr(0, slash == std::string::npos ? 0 : slash);
        for (const Id item : grouping.itemsOf(*unit)) {
            paths[item] = joined(outer, within(world.at(item).group, unit->group));
        }
    }
    if (paths.empty()) {
        Transaction::refuse("Select a Group first. For a prefab, use Prefab > Unpack");
    }
    for (const auto& [item, path] : paths) {
        setGroup(edit, item, path);
    }
}

void renameGroup(Transaction& edit, Id space, const std::string& path, const std::string& name) {
    const World& world = edit.world();
    const std::size_t slash = path.rfind('/');
    const std::string outer = path.substr(0, slash == std::string::npos ? 0 : slash);
    const std::string wanted(trimmed(name));
    if (joined(outer, wanted) == path) {
        return;
    }
    if (wanted.empty() || wanted.find('/') != std::string::npos ||
        namesWithin(world, outer).contains(wanted)) {
        Transaction::refuse("A Group needs a name with no slash, that no other beside it has");
    }
    const Ids items = Grouping(world, {}).itemsOf({space, path});
    for (const Id item : items) {
        setGroup(edit, item, joined(joined(outer, wanted), within(world.at(item).group, path)));
    }
}

void moveToGroup(Transaction& edit, const Ids& roots, const std::string& path) {
    const World& world = edit.world();
    const Ids items = itemsFor(world, roots);
    const IdSet moving(items.begin(), items.end());
    const Grouping grouping(world, {});
    std::map<Unit, bool> covered;
    std::map<Id, std::string> paths;
    for (const Id id : items) {
        paths[id] = path;
        for (const Unit& unit : enclosingUnits(world, world.at(id))) {
            const auto [known, isNew] = covered.try_emplace(unit);
            known->second = isNew ? grouping.isCovered(unit, moving) &&
                                        !(isInGroup(path, unit.group) && unit.recipe == Id::None)
                                  : known->second;
            if (known->second && unit.recipe == Id::None) {
                paths[id] = joined(path, world.at(id).group.substr(unit.group.rfind('/') + 1));
                break;
            }
        }
    }
    for (const auto& [item, wanted] : paths) {
        setGroup(edit, item, wanted);
    }
}

std::string enclosingGroup(const World& world, const Ids& roots) {
    return Grouping(world, selectionOf(world, roots)).enteredGroup();
}

std::string pathWithinGroup(const std::string& path, const std::string& group) {
    return isInGroup(path, group) ? std::string(within(path, group)) : path;
}

WholeGroups wholeGroupsOf(const World& world, const Ids& roots) {
    if (std::ranges::all_of(roots, [&](Id id) { return world.at(id).group.empty(); })) {
        return {};
    }
    const Selection selection = selectionOf(world, roots);
    const Grouping grouping(world, selection);
    std::set<Unit> units;
    for (const Id id : roots) {
        if (const std::optional<Unit> unit = grouping.unitOf(id); unit && unit->recipe == Id::None) {
            units.insert(*unit);
        }
    }
    WholeGroups groups{grouping.enteredGroup()};
    for (const Unit& unit : units) {
        if (grouping.isCovered(unit, selection.ids)) {
            groups.paths.insert(unit.group);
        }
    }
    return groups;
}

void separateGroups(Transaction& edit, const Ids& copies, const WholeGroups& groups) {
    const World& world = edit.world();
    const std::string& outer = groups.outer;
    std::optional<std::set<std::string>> taken;
    std::map<std::string, std::string> names;
    for (const Id id : copies) {
        const std::string& path = world.at(id).group;
        const std::string name(isInGroup(path, outer) ? firstOf(within(path, outer)) : "");
        if (name.empty()) {
            continue;
        }
        if (!taken) {
            taken = namesWithin(world, outer, {copies.begin(), copies.end()});
        }
        if (!names.contains(name)) {
            names[name] = groups.paths.contains(joined(outer, name)) && !taken->insert(name).second
                              ? freshName(*taken, name)
                              : name;
        }
        setGroup(edit, id, joined(joined(outer, names[name]), within(path, joined(outer, name))));
    }
}

} // namespace orb

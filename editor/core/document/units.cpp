#include "editor/core/document/units.h"

#include "engine/model/recipes/recipe.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

bool isItem(const World& world, Id id) {
    const Element* item = itemOf(world, id);
    return item != nullptr && item->id == id;
}

bool holds(const World& world, const Unit& unit, Id id) {
    const Element* item = itemOf(world, id);
    if (item == nullptr || unit.recipe != Id::None) {
        return item != nullptr && item->recipe == unit.recipe;
    }
    return isInGroup(item->group, unit.group) && spaceOf(world, id) == unit.space;
}

/// Returns the recipes whose items `roots` cover.
std::vector<Recipe> recipesAmong(const World& world, const Ids& roots) {
    std::set<Id> candidates;
    IdSet products;
    for (const Id id : hasRecipes(world.settings) ? std::span<const Id>(roots) : std::span<const Id>()) {
        if (const Id recipe = world.at(id).recipe; recipe != Id::None) {
            candidates.insert(recipe);
            products.insert(id);
        }
    }
    const Grouping grouping(world, {});
    std::vector<Recipe> covered;
    for (const Id id : candidates) {
        if (const Recipe* recipe = findRecipe(world.settings, id);
            recipe != nullptr && grouping.isCovered({.recipe = id}, products)) {
            covered.push_back(*recipe);
        }
    }
    return covered;
}

template <class Pointer>
std::vector<Pointer> thoseOfType(const std::vector<Recipe>& recipes) {
    std::vector<Pointer> found;
    for (const Recipe& recipe : recipes) {
        if (const auto* typed = std::get_if<Pointer>(&recipe)) {
            found.push_back(*typed);
        }
    }
    return found;
}

} // namespace

bool isInGroup(std::string_view path, std::string_view group) {
    return group.empty() ||
           (path.starts_with(group) && (path.size() == group.size() || path[group.size()] == '/'));
}

std::vector<Unit> enclosingUnits(const World& world, const Element& item) {
    constexpr std::size_t deepest = 32;
    std::vector<Unit> units;
    if (item.group.empty() && item.recipe == Id::None) {
        return units;
    }
    const Id space = spaceOf(world, item.id);
    for (std::size_t end = 0; end < item.group.size() && units.size() < deepest;) {
        end = std::min(item.group.find('/', end + 1), item.group.size());
        units.push_back({space, item.group.substr(0, end)});
    }
    if (item.recipe != Id::None) {
        units.push_back({space, item.group, item.recipe});
    }
    return units;
}

std::string titleOf(const World& world, const Unit& unit) {
    const Recipe* recipe = findRecipe(world.settings, unit.recipe);
    return recipe != nullptr ? titleOf(*recipe) : unit.group.substr(unit.group.rfind('/') + 1);
}

Grouping::Grouping(const World& world, const Selection& selection) : world_(world) {
    const Element* first = selection.ids.empty() ? nullptr : itemOf(world, *selection.ids.begin());
    for (const Unit& unit : first != nullptr ? enclosingUnits(world, *first) : std::vector<Unit>()) {
        const bool holdsAll =
            std::ranges::all_of(selection.ids, [&](Id id) { return holds(world, unit, id); });
        if (!holdsAll || (selection.inside == Id::None && isCovered(unit, selection.ids))) {
            break;
        }
        entered_.push_back(unit);
    }
}

const Ids& Grouping::itemsOf(const Unit& unit) const {
    if (unit.recipe != Id::None) {
        const auto [known, isNew] = items_.try_emplace(unit);
        if (const Recipe* recipe = isNew ? findRecipe(world_.settings, unit.recipe) : nullptr) {
            known->second = productsIn(world_, *recipe);
            std::erase_if(known->second, [&](Id id) { return !isItem(world_, id); });
        }
        return known->second;
    }
    if (listedSpaces_.insert(unit.space).second) {
        forEachItem(world_, unit.space, [&](const Element& item) {
            for (const Unit& round : enclosingUnits(world_, item)) {
                if (round.recipe == Id::None) {
                    items_[round].push_back(item.id);
                }
            }
        });
    }
    return items_[unit];
}

std::string Grouping::enteredGroup() const {
    return entered_.empty() ? "" : entered_.back().group;
}

std::optional<Unit> Grouping::unitOf(Id item, std::size_t depth) const {
    const std::vector<Unit> units =
        isItem(world_, item) ? enclosingUnits(world_, world_.at(item)) : std::vector<Unit>();
    const auto index =
        static_cast<std::size_t>(std::ranges::mismatch(units, entered_).in1 - units.begin()) + depth;
    return index < units.size() ? std::optional(units[index]) : std::nullopt;
}

Ids Grouping::wholeOf(Id element, std::size_t depth) const {
    const std::optional<Unit> unit = unitOf(element, depth);
    return unit ? itemsOf(*unit) : Ids{element};
}

bool Grouping::isCovered(const Unit& unit, const IdSet& ids) const {
    const Ids& items = itemsOf(unit);
    const auto matters = [&](Id id) { return !world_.at(id).is<Joint>() && !world_.at(id).locked; };
    const bool noneMatters = std::ranges::none_of(items, matters);
    return std::ranges::all_of(items,
                               [&](Id id) { return ids.contains(id) || (!noneMatters && !matters(id)); });
}

std::vector<InstancePtr> instancesAmong(const World& world, const Ids& roots) {
    return thoseOfType<InstancePtr>(recipesAmong(world, roots));
}

std::vector<RopePtr> ropesAmong(const World& world, const Ids& roots) {
    return thoseOfType<RopePtr>(recipesAmong(world, roots));
}

RopePtr soleRopeOf(const World& world, const IdSet& ids) {
    const Element* first = ids.empty() ? nullptr : world.find(*ids.begin());
    const auto isOfIt = [&](Id id) { return world.contains(id) && world.at(id).recipe == first->recipe; };
    if (first == nullptr || !ropeIds.contains(first->recipe) || !std::ranges::all_of(ids, isOfIt)) {
        return nullptr;
    }
    const std::vector<RopePtr> ropes = ropesAmong(world, {ids.begin(), ids.end()});
    return ropes.empty() ? nullptr : ropes.front();
}

Ids withWholeRecipes(const World& world, Ids roots) {
    const std::vector<Recipe> recipes = recipesAmong(world, roots);
    const IdSet given = recipes.empty() ? IdSet() : IdSet(roots.begin(), roots.end());
    const Grouping grouping(world, {});
    for (const Recipe& recipe : recipes) {
        std::ranges::copy_if(grouping.itemsOf({.recipe = idOf(recipe)}), std::back_inserter(roots),
                             [&](Id id) { return !given.contains(id); });
    }
    return roots;
}

} // namespace orb

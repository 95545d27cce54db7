#include "engine/model/recipes/instance_recipe.h"

#include "engine/model/recipes/instantiation.h"
#include "engine/model/recipes/prefab.h"
#include "engine/model/values/text.h"

namespace orb {

namespace {

std::string refusalFor(const Instance& instance, std::string_view reason) {
    return fmt::format("{} comes from a prefab: {}. Edit the prefab, or unpack it",
                       inQuotes(titleOf(instance)), reason);
}

/// The first item that has left its Group, or its place among its siblings, takes the others along.
Instance withPlaceFollowed(const Instance& before, const World& world, RecipeSite site) {
    Instance instance = before;
    const std::vector<Element> all = productsOf(before, site);
    for (const Element& expected : all | std::views::reverse) {
        const Element& now = world.at(expected.id);
        if (expected.parent != site.space && expected.parent != site.ground) {
            continue;
        }
        if (now.group != expected.group) {
            instance.group = now.group;
        }
        if (const auto order = expected.parent == site.space ? &Instance::order : &Instance::groundOrder;
            now.order != expected.order) {
            instance.*order = before.*order + now.order - expected.order;
        }
    }
    return instance;
}

Result<Recipe> withOverridesNoted(const Instance& placed, const World& world, RecipeSite site) {
    Instance changed = placed;
    const Instantiation instantiation(placed, site.space, site.ground);
    for (const Element& expected : instantiation.elements()) {
        Member* member = changed.memberWith(expected.id);
        if (member == nullptr || instantiation.originalOf(*member) == nullptr ||
            world.at(expected.id) == expected) {
            continue;
        }
        Result<Member> line = instantiation.memberMatching(*member, world.at(expected.id));
        if (!line) {
            return tl::unexpected(refusalFor(placed, line.error()));
        }
        *member = std::move(*line);
    }
    return std::make_shared<const Instance>(std::move(changed));
}

} // namespace

std::vector<Element> productsOf(const Instance& instance, RecipeSite site) {
    return Instantiation(instance, site.space, site.ground).elements();
}

std::set<Id> productIdsOf(const Instance& instance) {
    std::set<Id> ids(instance.standIns.begin(), instance.standIns.end());
    std::ranges::transform(instance.members, std::inserter(ids, ids.end()), &Member::id);
    return ids;
}

Result<Recipe> revisedToMatch(const Instance& instance, const World& world, RecipeSite site) {
    Instance kept = instance;
    std::erase_if(kept.standIns, [&](Id id) { return !world.contains(id); });
    for (const Element& expected : productsOf(kept, site)) {
        if (!world.contains(expected.id) &&
            !removedOriginalsOf(kept).contains(kept.memberWith(expected.id)->of)) {
            kept.memberWith(expected.id)->isRemoved = true;
        }
    }
    const auto removed = removedOriginalsOf(kept);
    const auto lingers = [&](const Member& member) {
        return removed.contains(member.of) && world.contains(member.id) &&
               std::ranges::find(kept.standIns, member.id) == kept.standIns.end();
    };
    if (std::ranges::any_of(kept.members, lingers)) {
        return tl::unexpected(refusalFor(instance, "its parts keep their parents and their Types"));
    }
    return withOverridesNoted(withPlaceFollowed(kept, world, site), world, site);
}

std::string whyNothingCanBeAdded(const Instance& instance) {
    return refusalFor(instance, "only its Bodies can gain parts");
}

} // namespace orb

#include "engine/model/recipes/recipe.h"

#include "engine/model/recipes/instance_recipe.h"
#include "engine/model/recipes/prefab.h"
#include "engine/model/recipes/rope_recipe.h"
#include "engine/model/world/tree.h"

namespace orb {

RecipeSite RecipeSite::of(const World& world, Id space) {
    return {space, staticBodyOf(world, space)};
}

Id idOf(const Recipe& recipe) {
    return std::visit([](const auto& typed) { return typed->id; }, recipe);
}

std::string titleOf(const Recipe& recipe) {
    return std::visit([](const auto& typed) { return titleOf(*typed); }, recipe);
}

Recipe withIdsMapped(const Recipe& recipe, const std::function<Id(Id)>& mapping) {
    return std::visit(
        [&]<class Type>(const std::shared_ptr<const Type>& typed) -> Recipe {
            Type mapped = *typed;
            remapIds(mapped, mapping);
            return std::make_shared<const Type>(std::move(mapped));
        },
        recipe);
}

bool haveSameValues(const Recipe& a, const Recipe& b) {
    const auto isLikeB = [&]<class Pointer>(const Pointer& typed) { return *typed == *std::get<Pointer>(b); };
    return a.index() == b.index() && std::visit(isLikeB, a);
}

std::vector<Element> productsOf(const Recipe& recipe, RecipeSite site) {
    return std::visit([&](const auto& typed) { return productsOf(*typed, site); }, recipe);
}

std::set<Id> productIdsOf(const Recipe& recipe) {
    return std::visit([](const auto& typed) { return productIdsOf(*typed); }, recipe);
}

Result<Recipe> revisedToMatch(const Recipe& recipe, const World& world, RecipeSite site) {
    return std::visit([&](const auto& typed) { return revisedToMatch(*typed, world, site); }, recipe);
}

std::string whyNothingCanBeAdded(const Recipe& recipe) {
    return std::visit([](const auto& typed) { return whyNothingCanBeAdded(*typed); }, recipe);
}

const Layer* layerOfRecipe(const WorldSettings& settings, Id recipe) {
    const auto found = std::ranges::find_if(
        settings.layers, [&](const Layer& layer) { return layer.recipes.contains(recipe); });
    return found == settings.layers.end() ? nullptr : &*found;
}

const Recipe* findRecipe(const WorldSettings& settings, Id recipe) {
    const Layer* layer = layerOfRecipe(settings, recipe);
    return layer != nullptr ? &layer->recipes.at(recipe) : nullptr;
}

bool hasRecipes(const WorldSettings& settings) {
    return std::ranges::any_of(settings.layers, [](const Layer& layer) { return !layer.recipes.empty(); });
}

std::vector<Id> productsIn(const World& world, const Recipe& recipe) {
    std::vector<Id> present;
    std::ranges::copy_if(productIdsOf(recipe), std::back_inserter(present),
                         [&](Id id) { return world.contains(id) && world.at(id).recipe == idOf(recipe); });
    return present;
}

void renewRecipeEntries(WorldSettings& settings) {
    settings.physics = ownEntriesOf(std::move(settings.physics));
    for (const Layer& layer : settings.layers) {
        // They are applied in the order of the file, since the order of Constraints changes how they play.
        for (const Instance* instance : layer.instancesInOrder()) {
            addEntriesOf(*instance, settings.physics);
        }
    }
}

} // namespace orb

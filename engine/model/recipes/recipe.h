#pragma once

#include "engine/base/result.h"
#include "engine/model/world/world.h"

/// A recipe keeps what a designer meant, such as a prefab at a place, and makes ordinary Elements from that:
/// its products. They have stable IDs, and name their recipe. The Edit version saves the recipe, and the Game
/// version the products. Each function here has an overload for each type of recipe, so the compiler lists
/// what a new type lacks.
namespace orb {

/// The Layer that a recipe is in.
struct RecipeSite {
    Id space;
    Id ground; ///< The Layer's StaticBody.

    static RecipeSite of(const World& world, Id space);
};

Id idOf(const Recipe& recipe);

std::string titleOf(const Recipe& recipe);

/// Returns the recipe with every ID that it holds mapped, including its own.
Recipe withIdsMapped(const Recipe& recipe, const std::function<Id(Id)>& mapping);

/// Whether `a` and `b` hold equal values. Compares contents, not pointers.
bool haveSameValues(const Recipe& a, const Recipe& b);

/// Returns the Elements that the recipe makes, parents first. Equal recipes always give equal Elements.
std::vector<Element> productsOf(const Recipe& recipe, RecipeSite site);

/// The IDs of the recipe's products, and the IDs that it reserves for products which may come back.
std::set<Id> productIdsOf(const Recipe& recipe);

/// Returns the recipe that would make the products as `world` now has them, at `site`. Fails, with a sentence
/// for the user, if no recipe would.
Result<Recipe> revisedToMatch(const Recipe& recipe, const World& world, RecipeSite site);

/// The message for the user who tries to add a child to one of the recipe's products.
std::string whyNothingCanBeAdded(const Recipe& recipe);

/// The Layer that has the recipe with that ID, or null.
const Layer* layerOfRecipe(const WorldSettings& settings, Id recipe);

/// The recipe with that ID, or null.
const Recipe* findRecipe(const WorldSettings& settings, Id recipe);

bool hasRecipes(const WorldSettings& settings);

/// The IDs of the recipe's products that exist in `world`, sorted.
std::vector<Id> productsIn(const World& world, const Recipe& recipe);

/// Rebuilds the entries of the physics block that come from recipes, to match the present recipes.
void renewRecipeEntries(WorldSettings& settings);

} // namespace orb

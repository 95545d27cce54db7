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
    Id ground; ///< Its StaticBody.

    static RecipeSite of(const World& world, Id space);
};

Id idOf(const Recipe& recipe);

/// Whether the two hold equal values, shared or not.
bool haveSameValues(const Recipe& a, const Recipe& b);

/// Parents come before their children. The same recipe always gives the same Elements.
std::vector<Element> productsOf(const Recipe& recipe, RecipeSite site);

/// The IDs of its products, and those that it keeps for products which may come back.
std::set<Id> productIdsOf(const Recipe& recipe);

/// The recipe that would make its products as an edit has left them, in that Layer. It fails, with a sentence
/// for the user, if no recipe would.
Result<Recipe> revisedToMatch(const Recipe& recipe, const World& world, RecipeSite site);

/// The sentence that refuses to give one of its products a child.
std::string whyNothingCanBeAdded(const Recipe& recipe);

/// The Layer that has the recipe with that ID, or null.
const Layer* layerOfRecipe(const WorldSettings& settings, Id recipe);

bool hasRecipes(const WorldSettings& settings);

/// Its products that the world has, by ID.
std::vector<Id> productsIn(const World& world, const Recipe& recipe);

/// Makes the entries of the physics block that come from recipes those of the recipes that there now are.
void renewRecipeEntries(WorldSettings& settings);

} // namespace orb

#pragma once

#include "engine/model/recipes/recipe.h"

/// An Instance as a recipe. Its products are its members, and an edit of them becomes overrides.
namespace orb {

std::vector<Element> productsOf(const Instance& instance, RecipeSite site);
std::set<Id> productIdsOf(const Instance& instance);
Result<Recipe> revisedToMatch(const Instance& instance, const World& world, RecipeSite site);
std::string whyNothingCanBeAdded(const Instance& instance);

} // namespace orb

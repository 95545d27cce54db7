#pragma once

#include "engine/model/recipes/recipe.h"

/// The recipe functions for an Instance. Its products are its members, and edits to them become overrides.
namespace orb {

std::vector<Element> productsOf(const Instance& instance, RecipeSite site);
std::set<Id> productIdsOf(const Instance& instance);
Result<Recipe> revisedToMatch(const Instance& instance, const World& world, RecipeSite site);
std::string whyNothingCanBeAdded(const Instance& instance);

} // namespace orb

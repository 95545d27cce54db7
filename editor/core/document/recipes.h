#pragma once

#include "editor/core/document/transaction.h"
#include "engine/model/recipes/prefab.h"

/// Keeps each recipe and its products in step, so that operations can treat products as plain Elements.
namespace orb {

/// Adds a recipe and its products to a Layer, replacing any recipe with the same ID.
void placeRecipe(Transaction& edit, const Recipe& recipe, Id space);

inline void placeInstance(Transaction& edit, Instance instance, Id space) {
    placeRecipe(edit, std::make_shared<const Instance>(std::move(instance)), space);
}

/// Returns the WorldSpace of the recipe's Layer. The recipe must exist.
Id spaceOfRecipe(const WorldSettings& settings, Id recipe);

/// Revises a recipe to match what has been done to its products, or refuses the edit. A recipe that has no
/// product left is removed.
void reviseRecipe(Transaction& edit, Id recipe);

/// Revises each recipe whose products the swaps have touched. A copy of a product becomes a plain Element.
void reviseTouchedRecipes(Transaction& edit, const std::vector<Swap>& swaps);

/// Makes a product a plain Element.
void detachFromRecipe(Element& element);

} // namespace orb

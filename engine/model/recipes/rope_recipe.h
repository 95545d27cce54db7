#pragma once

#include "engine/model/recipes/recipe.h"

/// A Rope as a recipe. See recipe.h.
namespace orb {

/// What a Look gives a Rope.
struct RopeLook {
    std::string_view linkName;
    Vec2 linkSize; ///< In px. The length is what a new Rope aims for.
    double linkMass;
    double slack; ///< For a new, level Rope between fixed ends, in percent. A taut line would have unbounded
                  ///< tension.
    std::string_view material;
    std::string_view texture;
    double overlap; ///< How far each link's Sprite overlaps the next, in px.
};

const RopeLook& lookOf(RopeKind kind);

/// The line along which the Rope starts: its route, with each leg bowed downward to take up the slack.
Points lineOf(const Rope& rope);

/// Returns the Rope with that ID, or null.
RopePtr findRope(const WorldSettings& settings, Id id);

std::vector<Element> productsOf(const Rope& rope, RecipeSite site);
std::set<Id> productIdsOf(const Rope& rope);
/// The ends follow the two end hinges, and an end whose hinge is gone hangs free. Any change to a link fails.
Result<Recipe> revisedToMatch(const Rope& rope, const World& world, RecipeSite site);
std::string whyNothingCanBeAdded(const Rope& rope);

} // namespace orb

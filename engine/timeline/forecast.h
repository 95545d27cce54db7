#pragma once

#include "engine/base/result.h"
#include "engine/model/world/world.h"

#include <functional>

/// What physics alone would do with a world. No script runs, and nothing is streamed.
namespace orb {

/// Called before each step. Returning false ends the run early.
using MayGoOn = std::function<bool(double done)>;

struct Trail {
    Id body;
    Points points; ///< The Body's positions from its start, at equal intervals.
};

/// Returns a Trail for each of `bodies` that moves within `seconds`.
std::vector<Trail> trailsOf(World world, const std::vector<Id>& bodies, double seconds,
                            const MayGoOn& mayGoOn);

/// Returns the world after `bodies` have dropped and come to rest, with all other Bodies held still.
Result<World> settled(World world, const std::set<Id>& bodies);

} // namespace orb

#pragma once

#include "engine/base/result.h"
#include "engine/model/world/world.h"

#include <functional>

/// What physics alone would do with a world. No script runs, and nothing is streamed.
namespace orb {

/// Asked before each step. False ends the run early.
using MayGoOn = std::function<bool(double done)>;

struct Trail {
    Id body;
    Points points; ///< From where it starts, at equal times.
};

/// Only for the Bodies that go somewhere.
std::vector<Trail> trailsOf(World world, const std::vector<Id>& bodies, double seconds,
                            const MayGoOn& mayGoOn);

/// The world once those Bodies have dropped and come to rest, with all others held still.
Result<World> settled(World world, const std::set<Id>& bodies);

} // namespace orb

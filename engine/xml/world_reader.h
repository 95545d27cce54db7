#pragma once

#include "engine/model/recipes/prefab.h"
#include "engine/model/streaming/level.h"

namespace orb {

/// A whole world, or every reason why there is none.
struct Reading {
    std::optional<World> world;
    Problems problems;

    /// What could be read of a world that does not open. It is only good for finding more problems.
    std::optional<World> salvage;
    /// Set if the world has been cut, and so lacks what is in its Areas.
    std::optional<AreaIndex> areaIndex;
};

/// Takes the bytes of a world file in any ordinary spelling, and supplies what they leave out.
/// A shared Layer is left unread. It also takes a prefab's file, as a world of one Layer.
Reading readWorld(std::string_view bytes, const PrefabSource& prefabs = {});

/// Reads a `*.layer.xml`, as a world of that one Layer.
Reading readLayerFile(std::string_view bytes, const PrefabSource& prefabs = {});

/// Returns the name of the root element, or blank if `bytes` is not XML.
std::string rootTagOf(std::string_view bytes);

} // namespace orb

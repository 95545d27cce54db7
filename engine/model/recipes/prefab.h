#pragma once

#include "engine/base/result.h"
#include "engine/model/recipes/recipe.h"
#include "engine/model/world/problem.h"

namespace orb {

/// A prefab's file, as far as it could be read.
struct Prefab {
    std::optional<World> world; ///< Of one Layer, with its own Instances in place.
    std::string foundAt;
    Problems problems;
    bool containsItself = false;
    std::size_t fingerprint = 0; ///< Changes with anything that would change an Instance.
};

/// Gives the prefab at a path, and never null. A null function stands for one that finds nothing.
using PrefabSource = std::function<std::shared_ptr<const Prefab>(const std::string& path)>;

/// The Elements that become members, parents first.
std::vector<const Element*> originalsOf(const Prefab& prefab);

/// The IDs of the same kind as this one; none if it is of no kind.
std::optional<IdRange> rangeHolding(Id id);

/// Gives an Instance its prefab, a line with an ID for each member, and a stand-in if the prefab has no
/// content. `host` is the physics block in which its Materials need names.
void bindPrefab(Instance& instance, std::shared_ptr<const Prefab> prefab, const PhysicsBlock& host,
                const std::function<Id(IdRange)>& newId);

/// Adds the Materials, Constraints and Fractures of its prefab, marked as such.
void addEntriesOf(const Instance& instance, PhysicsBlock& physics);
/// Without any that came from a prefab.
PhysicsBlock ownEntriesOf(PhysicsBlock physics);

/// Null if there is none.
InstancePtr findInstance(const WorldSettings& settings, Id id);

} // namespace orb

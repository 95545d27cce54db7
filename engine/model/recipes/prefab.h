#pragma once

#include "engine/base/result.h"
#include "engine/model/recipes/recipe.h"
#include "engine/model/world/problem.h"

namespace orb {

/// A prefab's file, as far as it could be read.
struct Prefab {
    std::optional<World> world; ///< Has one Layer, with nested Instances expanded.
    std::string foundAt;
    Problems problems;
    bool containsItself = false;
    std::size_t fingerprint = 0; ///< Changes with anything that would change an Instance.
};

/// Gives the prefab at a path, and never null. A null function stands for one that finds nothing.
using PrefabSource = std::function<std::shared_ptr<const Prefab>(const std::string& path)>;

/// The prefab's Elements that become members of an Instance, parents first.
std::vector<const Element*> originalsOf(const Prefab& prefab);

/// The prefab's IDs of the Elements that an Instance leaves out: those Removed, their children and their
/// Joints.
std::set<Id> removedOriginalsOf(const Instance& instance);

/// Returns the ID range of the kind that `id` belongs to, if any.
std::optional<IdRange> rangeHolding(Id id);

/// Gives an Instance its prefab, a Member with an ID for each of the prefab's Elements, and a stand-in if the
/// prefab has no content. `host` is the physics block in which the prefab's Materials need names.
void bindPrefab(Instance& instance, std::shared_ptr<const Prefab> prefab, const PhysicsBlock& host,
                const std::function<Id(IdRange)>& newId);

/// Adds the Materials, Constraints and Fractures of the Instance's prefab, marked `isFromRecipe`.
void addEntriesOf(const Instance& instance, PhysicsBlock& physics);
/// Returns `physics` without the entries that came from a prefab.
PhysicsBlock ownEntriesOf(PhysicsBlock physics);

/// Returns null if no Instance has `id`.
InstancePtr findInstance(const WorldSettings& settings, Id id);

} // namespace orb

#pragma once

#include "editor/core/document/transaction.h"
#include "engine/model/world/instance.h"

/// Placing Instances, and changing what they say of their members.
namespace orb {

/// On the active Layer. Returns its items.
Ids placePrefab(Transaction& edit, const std::string& path, Vec2 position);
/// Changes its record. Joints from outside follow a change of its pose.
void modifyInstance(Transaction& edit, Id instance, const std::function<void(Instance&)>& change);
/// Its members become plain Elements, and its Constraints and Fractures the world's own.
void unpack(Transaction& edit, Id instance);

/// Whether the file of any Instance is no longer as it was read.
bool hasStalePrefabs(const World& world, const Assets& assets);
/// Brings each such Instance up to date.
void refreshPrefabs(Transaction& edit);

/// One thing that a Member says.
struct Override {
    enum class Of { Property, Custom, Event };

    Id member; ///< Its ID in the world.
    Of of;
    std::string name;
    std::string value;   ///< For people.
    bool isLost = false; ///< The prefab no longer has its target.
};

std::vector<Override> overridesOf(const Instance& instance);
void revertOverrides(Transaction& edit, Id instance, const std::vector<Override>& overrides);

/// The Instances that these are members of, each once.
Ids instancesOf(const World& world, const Ids& ids);

} // namespace orb

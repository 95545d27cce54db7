#pragma once

#include "editor/core/document/transaction.h"
#include "engine/model/world/instance.h"

/// Placing Instances, and editing their overrides.
namespace orb {

/// Adds an Instance of the prefab at `path` to the active Layer. Returns the Instance's items.
Ids placePrefab(Transaction& edit, const std::string& path, Vec2 position);
/// Applies `change` to an Instance. Outside Joints on its Bodies follow a change of pose.
void modifyInstance(Transaction& edit, Id instance, const std::function<void(Instance&)>& change);
/// Turns an Instance's members into plain Elements, and its Constraints and Fractures into the world's own.
void unpack(Transaction& edit, Id instance);

/// Whether the prefab file of any Instance has changed since it was read.
bool hasStalePrefabs(const World& world, const Assets& assets);
/// Rebuilds each Instance whose prefab file has changed since it was read.
void refreshPrefabs(Transaction& edit);

/// One property, custom property, Event or attachment in which a member of an Instance differs from the
/// prefab.
struct Override {
    enum class Of { Property, Custom, Event, Attached, Removal };

    Id member; ///< The member's ID in the world.
    Of of;
    std::string name;
    std::string value;   ///< Formatted for display.
    bool isLost = false; ///< The prefab no longer has the overridden member or property.
    /// The attribute, for an attachment, whose key is `name`. Blank if the whole attachment is added or
    /// removed.
    std::string field;
};

std::vector<Override> overridesOf(const Instance& instance);
void revertOverrides(Transaction& edit, Id instance, const std::vector<Override>& overrides);

/// Returns the Instances that `ids` are members of, without duplicates.
Ids instancesOf(const World& world, const Ids& ids);

} // namespace orb

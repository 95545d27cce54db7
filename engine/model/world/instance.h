#pragma once

#include "engine/model/elements/attachment.h"
#include "engine/model/elements/element.h"

#include <functional>
#include <map>

namespace orb {

struct Prefab;

inline constexpr IdRange instanceIds{5'000'000, 5'999'999};
inline constexpr Range instanceScales{0.001, 1000};

/// What an Instance says of one Element of its prefab.
struct Member {
    static constexpr std::string_view tag = "Member";

    Id of = Id::None; ///< The Element's ID in the prefab.
    Id id = Id::None;
    std::vector<CustomProperty> properties;
    std::vector<Event> events;
    /// `markup.attributes` holds the overrides. They stay text, since only the prefab knows their types.
    /// Places are in the prefab's coordinates, and IDs are the world's.
    Markup markup;
    bool isRemoved =
        false; ///< This Instance leaves the Element out, with all that is below it or joined to it.
    std::vector<AttachmentOverride> attachments;

    bool operator==(const Member&) const = default;

    bool hasOverrides() const {
        return isRemoved || !markup.attributes.empty() || !properties.empty() || !events.empty() ||
               !attachments.empty();
    }

    bool overrides(std::string_view property) const;
    void revert(std::string_view property);
};

/// A prefab, placed in a Layer. Its members are ordinary Elements whose `recipe` is the Instance's ID.
struct Instance {
    static constexpr std::string_view tag = "Instance";

    Id id = Id::None;
    std::string name;
    std::string file;
    Vec2 position;
    double angle = 0;
    double scale = 1;
    bool isMirrored = false;
    std::string group;
    Id behind = Id::None;        ///< Used only while reading or writing a file. See `groundOrder`.
    std::vector<Member> members; ///< Sorted by `Member::of`.
    Markup markup;

    // The fields below are not saved.
    std::shared_ptr<const Prefab> prefab;
    std::int64_t order = 0;       ///< The `order` of the first member in the WorldSpace.
    std::int64_t groundOrder = 0; ///< The `order` of the first member in the StaticBody.
    /// Disabled placeholder Bodies: one for a prefab that could not be read, and one for each member that is
    /// gone but still has a Joint.
    std::vector<Id> standIns;
    std::map<std::string, std::string> materialNames; ///< What the world calls the prefab's own Materials.

    bool operator==(const Instance&) const = default;
    /// Returns the Member for the prefab's Element `original`, or null.
    const Member* memberOf(Id original) const;
    /// Returns the Member whose ID in the world is `element`, or null.
    Member* memberWith(Id element);
    const Member* memberWith(Id element) const;
};

using InstancePtr = std::shared_ptr<const Instance>;

const Table<Member>& tableOf(const Member& member);
const Table<Instance>& tableOf(const Instance& instance);

/// The Instance's Name, or its file's name if it has no Name.
std::string titleOf(const Instance& instance);

/// Maps every world ID that the Instance holds, including its own.
void remapIds(Instance& instance, const std::function<Id(Id)>& mapping);

} // namespace orb

#pragma once

#include "engine/model/world/problem.h"

#include <map>

namespace orb {

/// What a world knows of the file of a shared Layer, besides its Elements.
struct SharedLayer {
    bool isRead = false;
    std::string foundAt; ///< The file's path, for messages.
    Problems problems;   ///< The problems in finding and reading the file.
    Layer stored;        ///< The properties and comments of the file's root.
    std::vector<std::string> commentsAfter;

    /// Maps each ID of the file that clashed with the world's to its replacement in memory, and back. Being a
    /// swap, the map stays one-to-one even if the clashing Element is moved into the Layer.
    std::map<Id, Id> swappedIds;

    Id swapped(Id id) const {
        const auto found = swappedIds.find(id);
        return found == swappedIds.end() ? id : found->second;
    }
};

/// A reference into or out of a shared Layer, which no file can keep.
struct Crossing {
    Id holder; ///< `Id::None` for the World's CameraTarget.
    Id target;
};

std::vector<Crossing> crossingsOf(const World& world);

} // namespace orb

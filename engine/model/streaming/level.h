#pragma once

#include "engine/base/result.h"
#include "engine/model/streaming/parcel.h"

namespace orb {

/// One Area of one Layer.
struct AreaKey {
    Id space = Id::None;
    Cell cell;

    auto operator<=>(const AreaKey&) const = default;
};

/// What a run knows of the Areas that it has not read.
struct AreaIndex {
    struct File {
        AreaKey key;
        Rect extent; ///< The bounds of the Area's Parcels, in whole pixels. May reach into other Areas.
    };

    std::string folder;      ///< The folder of the Area files within a Game version.
    std::vector<File> files; ///< Sorted by key.
    std::vector<bool> ids;   ///< Indexed by ID: whether an Area file has that Element.
};

struct AreaStore {
    AreaIndex index;
    /// Reads the Area at a key of `index`. Any thread may call it.
    std::function<Result<Parcels>(const AreaKey&)> read;
};

/// What a run starts from.
struct Level {
    World world; ///< If `areas` is set, holds only the Elements that are in no Area.
    std::shared_ptr<const AreaStore> areas; ///< Null until the level has been cut into Areas.
};

/// Whether the Layer's content is cut into Areas.
bool isStreamed(const WorldSettings& settings, const Layer& layer);

/// Moves each Parcel of the streamed Layers, but for the CameraTarget's, to the Area that its middle is in.
/// Each item's `order` becomes its place among its siblings. A world with no ActionRange stays whole.
Level cutIntoAreas(World world);

/// Refuses a Parcel that has an ID which the world uses. Only a damaged Game version has one.
Result<> checkIdsAreFree(const World& world, const Parcel& parcel);

/// The reverse of `cutIntoAreas`.
Result<World> joinAreas(Level level);

} // namespace orb

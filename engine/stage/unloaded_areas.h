#pragma once

#include "engine/geometry/box_index.h"
#include "engine/model/streaming/level.h"

#include <future>

namespace orb {

/// The Parcels of one Layer that are out of the running world. Changed Parcels stay in memory, and the rest
/// are read from the store when they are near.
class UnloadedAreas {
public:
    UnloadedAreas(std::shared_ptr<const AreaStore> store, Id space, const WorldSettings& settings);

    /// Removes and returns the Parcels whose boxes pass `isWanted`, Area by Area. `isWanted` must reject
    /// every box outside `region`.
    Result<Parcels> take(const Rect& region, const std::function<bool(const Rect&)>& isWanted);
    /// Stores a Parcel in the Area that its centre is in.
    void put(Parcel parcel);

    /// Call when an Element has been released, since its Parcel can no longer come back unchanged.
    void forget(Id element) { lent_.erase(element); }

    /// Starts to read Areas that may soon be needed, and drops Areas that can be read again. This affects
    /// only speed.
    void prepare(const ActionZone& zone);

    /// Returns the Areas in `zone` that hold something, ever did, or have properties, in coordinate order.
    std::vector<Cell> areasIn(const ActionZone& zone) const;
    /// Returns every Parcel that is unloaded.
    Result<Parcels> contents() const;

private:
    using Contents = std::shared_ptr<const Parcels>;

    /// What has become of an Area.
    struct Record {
        std::vector<bool> isTaken; ///< Whether each Parcel of the Area's file has been taken.
        std::size_t takenCount = 0;
        Parcels changed;
    };

    struct Slot {
        Cell cell;
        bool hasFile = false;
    };

    /// Where a Parcel that is in the world came from.
    struct Loan {
        int slot;
        Contents file;
        std::size_t index;
    };

    int slotAt(Cell cell);
    Result<Contents> read(int slot);
    Result<> takeFromFile(int slot, const std::function<bool(const Rect&)>& isWanted, Parcels& taken);

    std::shared_ptr<const AreaStore> store_;
    Id space_;
    AreaGrid grid_;
    std::vector<Slot> slots_;
    std::map<Cell, int> slotsByCell_;
    BoxIndex extents_; ///< The Areas' extents, keyed by slot.
    std::map<int, Record> records_;
    std::map<int, Contents> files_;
    std::unordered_map<Id, Loan> lent_; ///< By the Parcel's first Element.
    /// The slots whose read-ahead failed. The error is reported only when the Area is needed.
    std::set<int> unreadable_;
    int slotAhead_ = 0;
    std::future<Result<Parcels>> ahead_;
};

} // namespace orb

#pragma once

#include "engine/geometry/box_index.h"
#include "engine/model/streaming/level.h"

#include <future>

namespace orb {

/// The Parcels of one Layer that are out of the running world. It keeps those that have changed, and reads
/// the rest from the store when they are near.
class UnloadedAreas {
public:
    UnloadedAreas(std::shared_ptr<const AreaStore> store, Id space, const WorldSettings& settings);

    /// Takes off those whose boxes pass a test, Area by Area. No box outside `region` may pass it.
    Result<Parcels> take(const Rect& region, const std::function<bool(const Rect&)>& isWanted);
    /// Into the Area that its middle is in.
    void put(Parcel parcel);

    /// The Element has been released, so that its Parcel will not come back as it was taken.
    void forget(Id element) { lent_.erase(element); }

    /// Starts to read what may soon be needed, and drops what can be read again. It changes no result.
    void prepare(const ActionZone& zone);

    /// Those that hold something, ever did, or have properties. In coordinate order.
    std::vector<Cell> areasIn(const ActionZone& zone) const;
    /// All that is on the unloaded.
    Result<Parcels> contents() const;

private:
    using Contents = std::shared_ptr<const Parcels>;

    /// What has become of an Area.
    struct Record {
        std::vector<bool> isTaken; ///< For each Parcel of its file.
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
    BoxIndex extents_; ///< By slot.
    std::map<int, Record> records_;
    std::map<int, Contents> files_;
    std::unordered_map<Id, Loan> lent_; ///< By the Parcel's first Element.
    std::set<int> unreadable_;          ///< That is said only once one is needed.
    int slotAhead_ = 0;
    std::future<Result<Parcels>> ahead_;
};

} // namespace orb

#include "engine/stage/unloaded_areas.h"

#include "engine/platform/threads.h"

namespace orb {

UnloadedAreas::UnloadedAreas(std::shared_ptr<const AreaStore> store, Id space, const WorldSettings& settings)
    : store_(std::move(store)), space_(space), grid_{settings.areaSize} {
    for (const auto& [key, extent] : store_->index.files) {
        if (key.space == space) {
            const int slot = slotAt(key.cell);
            slots_.back().hasFile = true;
            extents_.set(slot, extent);
        }
    }
    for (const Area& area : settings.areas) {
        slotAt(area.cell());
    }
}

Result<Parcels> UnloadedAreas::take(const Rect& region, const std::function<bool(const Rect&)>& isWanted) {
    std::vector<int> near = extents_.query(region);
    std::erase_if(near, [&](int slot) { return !isWanted(extents_.boxOf(slot)); });
    std::ranges::sort(near, {}, [&](int slot) { return slots_[slot].cell; });
    Parcels taken;
    for (const int slot : near) {
        if (const Result<> done = takeFromFile(slot, isWanted, taken); !done) {
            return tl::unexpected(done.error());
        }
        Parcels& changed = records_[slot].changed;
        const auto wanted =
            std::ranges::stable_partition(changed, [&](const Parcel& each) { return !isWanted(each.box); });
        std::ranges::move(wanted, std::back_inserter(taken));
        changed.erase(wanted.begin(), wanted.end());
    }
    return taken;
}

Result<> UnloadedAreas::takeFromFile(int slot, const std::function<bool(const Rect&)>& isWanted,
                                     Parcels& taken) {
    Record& record = records_[slot];
    if (!slots_[slot].hasFile || (record.takenCount > 0 && record.takenCount == record.isTaken.size())) {
        return {};
    }
    return read(slot).map([&](const Contents& file) {
        record.isTaken.resize(std::max(record.isTaken.size(), file->size()));
        for (std::size_t i = 0; i < file->size(); ++i) {
            if (!record.isTaken[i] && isWanted((*file)[i].box)) {
                record.isTaken[i] = true;
                ++record.takenCount;
                taken.push_back((*file)[i]);
                lent_.insert_or_assign(taken.back().elements.front()->id, Loan{slot, file, i});
            }
        }
    });
}

void UnloadedAreas::put(Parcel parcel) {
    if (const auto returned = lent_.extract(parcel.elements.front()->id)) {
        const Loan& loan = returned.mapped();
        if ((*loan.file)[loan.index].elements == parcel.elements) {
            records_[loan.slot].isTaken[loan.index] = false;
            --records_[loan.slot].takenCount;
            return;
        }
    }
    const int slot = slotAt(grid_.cellAt(parcel.box.centre()));
    Rect extent = extents_.boxOf(slot);
    extent.include(parcel.box);
    extents_.set(slot, extent);
    records_[slot].changed.push_back(std::move(parcel));
}

void UnloadedAreas::prepare(const ActionZone& zone) {
    // One a step, since freeing an Area takes a while too.
    const ActionZone kept = zone.grown(grid_.size / 2);
    const auto spare = std::ranges::find_if(files_, [&](const auto& entry) {
        return entry.second.use_count() == 1 &&
               !kept.grown(grid_.size / 2).touches(extents_.boxOf(entry.first));
    });
    if (spare != files_.end()) {
        files_.erase(spare);
    }
    if (ahead_.valid()) {
        if (!waitFor(ahead_, {})) {
            return;
        }
        if (Result<Parcels> parcels = ahead_.get()) {
            files_.try_emplace(slotAhead_, std::make_shared<const Parcels>(std::move(*parcels)));
        } else {
            unreadable_.insert(slotAhead_);
        }
    }
    for (const int slot : extents_.query(kept.bounds())) {
        if (slots_[slot].hasFile && !files_.contains(slot) && !unreadable_.contains(slot) &&
            kept.touches(extents_.boxOf(slot))) {
            slotAhead_ = slot;
            ahead_ = startInParallel(
                [store = store_, key = AreaKey{space_, slots_[slot].cell}] { return store->read(key); });
            return;
        }
    }
}

std::vector<Cell> UnloadedAreas::areasIn(const ActionZone& zone) const {
    const Cell first = grid_.cellAt(zone.bounds().topLeft());
    const Cell last = grid_.cellAt(zone.bounds().at({1, 1}));
    std::vector<Cell> cells;
    for (auto entry = slotsByCell_.lower_bound(first);
         entry != slotsByCell_.end() && entry->first.x <= last.x;) {
        const Cell cell = entry->first;
        if (cell.y < first.y || cell.y > last.y) {
            entry = slotsByCell_.lower_bound({cell.y < first.y ? cell.x : cell.x + 1, first.y});
            continue;
        }
        if (zone.holds(cell)) {
            cells.push_back(cell);
        }
        ++entry;
    }
    return cells;
}

Result<Parcels> UnloadedAreas::contents() const {
    const Record untouched;
    Parcels all;
    for (const auto& [cell, slot] : slotsByCell_) {
        const Record& record = records_.contains(slot) ? records_.at(slot) : untouched;
        Result<Parcels> file = slots_[slot].hasFile ? store_->read({space_, cell}) : Parcels();
        if (!file) {
            return file;
        }
        for (std::size_t i = 0; i < file->size(); ++i) {
            if (i >= record.isTaken.size() || !record.isTaken[i]) {
                all.push_back(std::move((*file)[i]));
            }
        }
        all.insert(all.end(), record.changed.begin(), record.changed.end());
    }
    return all;
}

int UnloadedAreas::slotAt(Cell cell) {
    const auto [entry, isNew] = slotsByCell_.try_emplace(cell, static_cast<int>(slots_.size()));
    if (isNew) {
        slots_.push_back({cell});
    }
    return entry->second;
}

Result<UnloadedAreas::Contents> UnloadedAreas::read(int slot) {
    if (const auto known = files_.find(slot); known != files_.end()) {
        return known->second;
    }
    Result<Parcels> parcels =
        ahead_.valid() && slotAhead_ == slot ? ahead_.get() : store_->read({space_, slots_[slot].cell});
    if (!parcels) {
        return tl::unexpected(parcels.error());
    }
    return files_[slot] = std::make_shared<const Parcels>(std::move(*parcels));
}

} // namespace orb

#include "engine/model/elements/tile_grid.h"

#include <ranges>
#include <utility>

namespace orb {
namespace {

/// Calls `visit` with each key at which two maps do not share their value, and with both values. A missing
/// value is an empty one.
template <class Map, class Visit>
void forEachUnshared(const Map& one, const Map& other, const Visit& visit) {
    const typename Map::mapped_type none;
    for (const auto& [key, value] : one) {
        const auto found = other.find(key);
        if (const auto& match = found == other.end() ? none : found->second; &*match != &*value) {
            visit(key, *value, *match);
        }
    }
    for (const auto& [key, value] : other) {
        if (!one.contains(key)) {
            visit(key, *none, *value);
        }
    }
}

} // namespace

CellBox TileGrid::bounds() const {
    CellBox box;
    if (isEmpty()) {
        return box;
    }
    for (const CopyOnWrite<Band>& band : std::views::values(*bands_)) {
        box.include(band->begin()->second->used);
        box.include(band->rbegin()->second->used);
    }
    for (const Band* band : {&*bands_->begin()->second, &*bands_->rbegin()->second}) {
        for (const CopyOnWrite<Chunk>& chunk : std::views::values(*band)) {
            box.include(chunk->used);
        }
    }
    return box;
}

PlacedTile TileGrid::at(Cell cell) const {
    const Chunk* chunk = findChunk(chunkOf(cell));
    return chunk != nullptr ? chunk->tiles[indexOf(cell)] : PlacedTile();
}

void TileGrid::set(Cell cell, PlacedTile tile) {
    if (at(cell) == tile) {
        return;
    }
    const Cell place = chunkOf(cell);
    Chunk& chunk = editChunk(place);
    chunk.tiles[indexOf(cell)] = tile;
    if (tile) {
        chunk.used.include({cell, cell});
        return;
    }
    forEachCell(std::exchange(chunk.used, {}), [&](Cell each) {
        if (chunk.tiles[indexOf(each)]) {
            chunk.used.include({each, each});
        }
    });
    if (chunk.used.isEmpty()) {
        Band& band = bands_.edit()[place.y].edit();
        band.erase(place.x);
        if (band.empty()) {
            bands_.edit().erase(place.y);
        }
    }
}

TileGrid::Row TileGrid::row(int y) const {
    Row row{{0, y}};
    const auto band = bands_->find(chunkOf({0, y}).y);
    if (band == bands_->end()) {
        return row;
    }
    for (const CopyOnWrite<Chunk>& chunk : std::views::values(*band->second)) {
        for (int x = chunk->used.first.x; x <= chunk->used.last.x; ++x) {
            if (const PlacedTile tile = chunk->tiles[indexOf({x, y})]) {
                row.first.x = row.tiles.empty() ? x : row.first.x;
                row.tiles.resize(static_cast<std::size_t>(x - row.first.x));
                row.tiles.push_back(tile);
            }
        }
    }
    return row;
}

void TileGrid::fillRow(Cell first, std::span<const PlacedTile> tiles) {
    Chunk* chunk = nullptr;
    Cell cell = first;
    for (const PlacedTile tile : tiles) {
        if (cell.x % chunkSide == 0) {
            chunk = nullptr;
        }
        if (tile) {
            chunk = chunk != nullptr ? chunk : &editChunk(chunkOf(cell));
            chunk->tiles[indexOf(cell)] = tile;
            chunk->used.include({cell, cell});
        }
        ++cell.x;
    }
}

std::vector<Cell> TileGrid::chunksIn(const CellBox& box) const {
    std::vector<Cell> places;
    if (box.isEmpty()) {
        return places;
    }
    const Cell first = chunkOf(box.first);
    const Cell last = chunkOf(box.last);
    for (const auto& [y, band] :
         std::ranges::subrange(bands_->lower_bound(first.y), bands_->upper_bound(last.y))) {
        for (auto chunk = band->lower_bound(first.x); chunk != band->end() && chunk->first <= last.x;
             ++chunk) {
            places.push_back({chunk->first, y});
        }
    }
    return places;
}

std::vector<Cell> TileGrid::chunksThatDiffer(const TileGrid& other) const {
    std::vector<Cell> places;
    if (&*bands_ == &*other.bands_) {
        return places;
    }
    forEachUnshared(*bands_, *other.bands_, [&](int y, const Band& band, const Band& otherBand) {
        forEachUnshared(band, otherBand, [&](int x, const Chunk& chunk, const Chunk& otherChunk) {
            if (chunk.tiles != otherChunk.tiles) {
                places.push_back({x, y});
            }
        });
    });
    return places;
}

const TileGrid::Chunk* TileGrid::findChunk(Cell place) const {
    const auto band = bands_->find(place.y);
    if (band == bands_->end()) {
        return nullptr;
    }
    const auto chunk = band->second->find(place.x);
    return chunk == band->second->end() ? nullptr : &*chunk->second;
}

} // namespace orb

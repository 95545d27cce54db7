#pragma once

#include "engine/base/copy_on_write.h"
#include "engine/model/values/cell.h"

#include <array>
#include <map>
#include <span>
#include <vector>

namespace orb {

/// How a tile is mirrored in its cell, as bits. The diagonal flip comes first. On a hexagonal grid, the last
/// two are turns instead.
namespace flip {

inline constexpr unsigned horizontal = 1;
inline constexpr unsigned vertical = 2;
inline constexpr unsigned diagonal = 4; ///< Swaps X and Y. On a hexagonal grid, a turn of 60°.
inline constexpr unsigned third = 8;    ///< On a hexagonal grid, a turn of 120°.

} // namespace flip

/// What a cell holds: the number of a tile, counted from 1, and its flips. It is false if the cell is empty.
class PlacedTile {
public:
    PlacedTile() = default;

    explicit PlacedTile(int number, unsigned flips = 0)
        : bits_(number == 0 ? 0 : static_cast<unsigned>(number) << flipBits | flips) {}

    bool operator==(const PlacedTile&) const = default;

    explicit operator bool() const { return bits_ != 0; }

    int number() const { return static_cast<int>(bits_ >> flipBits); }

    unsigned flips() const { return bits_ & ((1U << flipBits) - 1); }

private:
    static constexpr unsigned flipBits = 4;

    std::uint32_t bits_ = 0;
};

/// Cells without bounds, kept in square chunks. A copy shares the chunks, so an edit or an undo step costs
/// only the chunks that it changes.
class TileGrid {
public:
    static constexpr int chunkSide = 16;

    /// The cells of one row, from its first tile to its last.
    struct Row {
        Cell first;
        std::vector<PlacedTile> tiles;
    };

    /// Returns the place of the chunk that holds a cell.
    static Cell chunkOf(Cell cell) { return {cell.x >> chunkBits, cell.y >> chunkBits}; }

    static CellBox cellsOfChunk(Cell chunk) {
        const Cell first{chunk.x * chunkSide, chunk.y * chunkSide};
        return {first, first + Cell{chunkSide - 1, chunkSide - 1}};
    }

    bool operator==(const TileGrid& other) const { return chunksThatDiffer(other).empty(); }

    bool isEmpty() const { return bands_->empty(); }

    /// The smallest box round the tiles.
    CellBox bounds() const;

    PlacedTile at(Cell cell) const;
    void set(Cell cell, PlacedTile tile);

    Row row(int y) const;
    /// Sets the cells from `first` to the right. An empty tile leaves its cell as it is.
    void fillRow(Cell first, std::span<const PlacedTile> tiles);

    /// The places of the chunks that meet `box` and hold a tile.
    std::vector<Cell> chunksIn(const CellBox& box) const;
    /// It is quick between copies, since shared chunks are not compared.
    std::vector<Cell> chunksThatDiffer(const TileGrid& other) const;

    /// Calls `visit` with each cell in `box` that holds a tile, and that tile, chunk by chunk.
    template <class Visit>
    void forEachIn(const CellBox& box, const Visit& visit) const {
        for (const Cell place : chunksIn(box)) {
            const Chunk& chunk = *findChunk(place);
            forEachCell(chunk.used.within(box), [&](Cell cell) {
                if (const PlacedTile tile = chunk.tiles[indexOf(cell)]) {
                    visit(cell, tile);
                }
            });
        }
    }

    template <class Visit>
    void forEach(const Visit& visit) const {
        forEachIn(bounds(), visit);
    }

private:
    static constexpr int chunkBits = 4;
    static_assert(chunkSide == 1 << chunkBits);

    struct Chunk {
        std::array<PlacedTile, std::size_t{chunkSide} * chunkSide> tiles;
        CellBox used; ///< The smallest box round its tiles. A stored chunk is never empty.
    };

    using Band = std::map<int, CopyOnWrite<Chunk>>; ///< One row of chunks, by column.

    static std::size_t indexOf(Cell cell) {
        return static_cast<std::size_t>(cell.y & (chunkSide - 1)) * chunkSide + (cell.x & (chunkSide - 1));
    }

    const Chunk* findChunk(Cell place) const;

    Chunk& editChunk(Cell place) { return bands_.edit()[place.y].edit()[place.x].edit(); }

    CopyOnWrite<std::map<int, CopyOnWrite<Band>>> bands_;
};

} // namespace orb

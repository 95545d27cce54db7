#pragma once

#include "editor/core/document/document.h"
#include "editor/core/document/transaction.h"
#include "engine/geometry/rect.h"

/// Painting copies of something on the grid.
namespace orb {

/// The content that is stamped into each cell.
struct Brush {
    World things;             ///< A fragment, with the cell's corner at 0 0. It may have no items.
    std::optional<World> box; ///< A plain box that fills the cell and merges with alike boxes.
    Vec2 size;                ///< The size of a cell, a multiple of the grid size.
};

/// Makes a brush from `roots`, centred on the bottom edge of the cell.
Brush brushFrom(const World& world, const Ids& roots, double gridSize);

/// One stroke of a brush on the active Layer. Existing stamps are looked up once, in the constructor.
class Stamping {
public:
    static constexpr std::size_t mostCells = 10'000;

    Stamping(const Document& document, Brush brush, Vec2 origin);

    Cell cellAt(Vec2 point) const;
    Rect boxOf(Cell cell) const;
    /// A stamp takes the place of an earlier one in its cell.
    void paint(Transaction& edit, const std::set<Cell>& cells) const;
    void erase(Transaction& edit, const std::set<Cell>& cells) const;

private:
    void clear(Transaction& edit, const std::set<Cell>& cells) const;
    Ids likeBoxesTouching(const std::set<Cell>& cells) const;
    std::vector<Rect> boxesOf(const std::set<Cell>& cells) const;

    Brush brush_;
    Vec2 origin_;
    std::map<Cell, Ids> stamped_;
    std::vector<std::pair<Id, Rect>> likeBoxes_;
};

} // namespace orb

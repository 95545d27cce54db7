#pragma once

#include "editor/core/document/document.h"
#include "editor/core/document/transaction.h"
#include "engine/geometry/rect.h"

/// Painting copies of something on the grid.
namespace orb {

/// A part of a sheet.
struct SheetTile {
    std::string texture;
    Region region;
    bool isSolid = true;
};

/// What one cell gets.
struct Brush {
    World things;             ///< A fragment, with the cell's corner at 0 0. It may have no items.
    std::optional<World> box; ///< One plain box that fills the cell, and merges with its like.
    Vec2 size;                ///< Of the cell: whole cells of the grid.
    std::string group;        ///< If it is not blank, all the things go into this one Group.
};

/// They stand on the middle of the cell's floor.
Brush brushFrom(const World& world, const Ids& roots, double gridSize);
/// A tile keeps its size if that is whole cells of the grid, and else fills one.
Brush brushFrom(const SheetTile& tile, double gridSize);

/// A stroke of a brush on the active Layer. What is there is looked up once, at the start.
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

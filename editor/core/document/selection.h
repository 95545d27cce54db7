#pragma once

#include "engine/model/world/world.h"

#include <optional>
#include <unordered_set>
#include <vector>

namespace orb {

using Ids = std::vector<Id>;
using IdSet = std::unordered_set<Id>;

/// A Shape, and the index of one of its vertices.
using VertexId = std::pair<Id, std::size_t>;

/// Selected tiles that have been moved. While they stay selected, they cover what is under them and erase
/// nothing.
struct LiftedTiles {
    TileGrid tiles;
    TileGrid under; ///< The TileMap's cells without them.
    TileGrid shown; ///< The two together. If the TileMap differs from this, the tiles have been put down.

    bool operator==(const LiftedTiles&) const = default;
};

struct Selection {
    IdSet ids;
    Id inside = Id::None;              ///< The item whose parts are picked one by one, if any.
    std::optional<std::size_t> vertex; ///< A vertex of the Shape whose handles show.

    std::optional<Cell> area;    ///< Where blank canvas was clicked, in a streamed Layer.
    std::set<VertexId> vertices; ///< Selected with the Vertices tool, on any Shapes.
    CellBox cells;               ///< Selected with the Tiles tool, in the one TileMap that is selected.
    std::optional<LiftedTiles> lifted;
    std::optional<std::size_t> constraint; ///< The index of a Constraint that was clicked. It may be stale.
    std::optional<WireId> wire;            ///< A Wire that was clicked. It may be stale.

    bool operator==(const Selection&) const = default;

    /// The only selected Element, or `Id::None`.
    Id single() const { return ids.size() == 1 ? *ids.begin() : Id::None; }
};

using SelectionPtr = std::shared_ptr<const Selection>;

/// Returns a selection of `ids`. If they are all parts of one item, `inside` is that item.
Selection selectionOf(const World& world, const Ids& ids);

/// Returns the `ids` that have no ancestor in `ids`, in document order. WorldSpaces and StaticBodies, which
/// cannot be moved, copied or deleted, are left out.
Ids rootsOf(const World& world, const IdSet& ids);

/// Returns the only Shape of `body`, or null unless it is a Body with exactly one Shape.
const Element* soleShapeOf(const World& world, const Element& body);

/// The Shape whose handles show: the one selected, or the sole Shape of the selected Body.
const Element* handledShapeOf(const World& world, const Selection& selection);

/// The Joint that stands for the selected Constraint, if one is selected and has both its Bodies.
std::optional<Element> selectedTieOf(const World& world, const Selection& selection);

/// Returns null unless a Wire is selected, and is still there.
const Wire* selectedWireOf(const World& world, const Selection& selection);

} // namespace orb

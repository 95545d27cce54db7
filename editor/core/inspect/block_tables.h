#pragma once

#include "editor/core/inspect/row.h"

/// The entries of the physics block, as the Physics panel lists them.
namespace orb {

enum class BlockPage { Materials, Pairs, Constraints, Fractures, CollisionLayers };

struct BlockTable {
    struct Column {
        std::string_view title;
        int share; ///< The column's relative width.
    };

    std::string_view title;
    std::string_view addLabel;
    std::string_view whenEmpty;
    std::vector<Column> columns;
    int leastWidth = 480; ///< In pixels. A narrower panel scrolls.
};

struct BlockLine {
    /// One cell per column. A cell that names a Body also accepts an `Id`, and names that Body if needed.
    std::vector<std::optional<Row>> cells;
    Transaction::Operation remove; ///< Null for a built-in Material.
    Ids bodies;                    ///< The Bodies that the entry names.
};

/// Returns one table for each `BlockPage`, in the order of the enum.
const std::vector<BlockTable>& blockTables();

std::size_t lineCount(const World& world, BlockPage page);

BlockLine blockLine(const World& world, BlockPage page, std::size_t index);

/// The cells of a Constraint, as rows for the Inspector.
Section constraintSection(const World& world, std::size_t index);

} // namespace orb

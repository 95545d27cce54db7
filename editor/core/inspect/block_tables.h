#pragma once

#include "editor/core/inspect/row.h"

/// The entries of the physics block, as the Physics panel lists them.
namespace orb {

enum class BlockPage { Materials, Pairs, Constraints, Fractures, CollisionLayers };

struct BlockTable {
    struct Column {
        std::string_view title;
        int share; ///< Of the width.
    };

    std::string_view title;
    std::string_view addLabel;
    std::string_view whenEmpty;
    std::vector<Column> columns;
    int leastWidth = 480; ///< In pixels. A narrower panel scrolls.
};

struct BlockLine {
    /// By column. One that names a Body also takes an `Id`, and gives that Body a Name if it needs one.
    std::vector<std::optional<Row>> cells;
    Transaction::Operation remove; ///< Null for a built-in Material.
    Ids bodies;                    ///< Those that it names.
};

/// In the order of `BlockPage`.
const std::vector<BlockTable>& blockTables();

std::size_t lineCount(const World& world, BlockPage page);

BlockLine blockLine(const World& world, BlockPage page, std::size_t index);

} // namespace orb

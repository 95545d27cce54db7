#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// The content of the Inspector. The rows are valid until the world or the selection changes.
struct Inspection {
    std::optional<Row> name; ///< The Name row, if the selected Elements are of one kind.
    std::vector<Section> sections;

    /// Returns a property's row, or null. `scope` is a kind, `Layer`, `World`, `Physics` or `Material 1`.
    const Row* find(std::string_view scope, std::string_view property) const;
    const Row* findByKey(std::string_view key) const;
};

Inspection inspect(const World& world, const Selection& selection, Id activeSpace);

/// Keeps the rows that have each word of `search` in their label, their name or their section's title. If no
/// row has, their help counts too. Every section that is left is unfolded.
Inspection narrowed(Inspection inspection, std::string_view search);

} // namespace orb

#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// All that the Inspector shows. Its rows are good until the world or the selection changes.
struct Inspection {
    std::optional<Row> name; ///< Of the selected Elements, if they are of one kind.
    std::vector<Section> sections;

    /// The row of a property of a kind, `Layer`, `World`, `Physics` or `Material 1`; or null.
    const Row* find(std::string_view scope, std::string_view property) const;
    const Row* findByKey(std::string_view key) const;
};

Inspection inspect(const World& world, const Selection& selection, Id activeSpace);

} // namespace orb

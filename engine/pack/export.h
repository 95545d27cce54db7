#pragma once

#include "engine/pack/shipment.h"

namespace orb {

enum class ExportForm { Game, Flat, FlatInMetres };

/// What an export wrote.
struct Summary {
    std::size_t worlds = 0;
    std::size_t areas = 0;
    std::size_t assets = 0;
    std::size_t bytes = 0;
    std::vector<std::string> outsiders; ///< The shipped files that come from outside the project.
    std::vector<std::string> leftOut;   ///< Each file that is named but not shipped, with the reason.
};

/// "2 worlds, 40 Areas and 1 asset (1.2 MB)".
std::string describe(const Summary& summary);

/// What its author should know of it, as warnings about the project.
Problems warningsOf(const Summary& summary);

/// A Game version goes into an empty folder or over an earlier export, once the new one is complete.
/// Flat files go into any folder.
Result<Summary> exportShipment(const Shipment& shipment, ExportForm form, const fs::path& folder,
                               const Progress& progress);

} // namespace orb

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
};

/// "2 worlds, 40 Areas and 1 asset (1.2 MB)".
std::string describe(const Summary& summary);

/// A Game version replaces only an empty folder or an earlier export, and only once the new one is complete.
/// Flat files go into any folder.
Result<Summary> exportShipment(const Shipment& shipment, ExportForm form, const fs::path& folder,
                               const Progress& progress);

} // namespace orb

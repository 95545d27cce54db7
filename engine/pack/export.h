#pragma once

#include "engine/project/assets.h"

namespace orb {

/// Worlds to ship together.
struct Shipment {
    struct Entry {
        fs::path path; ///< Relative to the root of `assets`.
        World world;
    };

    std::string name;
    std::vector<Entry> worlds; ///< The start world first.
    Assets assets;
};

/// One world under the name of its project, or else its own.
Shipment shipmentOf(World world, const fs::path& file, const Assets& assets);

/// Writes the Game version of worlds that have no errors. It replaces only an empty folder or an
/// earlier export, and only once the new one is complete.
Result<> exportGame(const Shipment& shipment, const fs::path& folder);

} // namespace orb

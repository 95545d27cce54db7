#pragma once

#include "engine/pack/asset_packer.h"

namespace orb {

/// What the exporter of a standalone game needs to know about its Game version.
struct PackedGame {
    Summary summary;
    std::map<std::string, std::string>
        keys; ///< The keys that it reads, each with the label of its touch button.
    std::string fontNotices;
};

/// Refuses a folder that holds the project, or other files than an earlier export's.
Result<> checkDestination(const Shipment& shipment, const fs::path& folder);

/// Gives each file of the Game version to `sink`. The export will go to `target`, so nothing in there is
/// shipped.
Result<PackedGame> packGame(const Shipment& shipment, const fs::path& target, const FileSink& sink);

} // namespace orb

#include "engine/base/progress.h"
#include "engine/pack/export_folder.h"
#include "engine/pack/game_packer.h"

namespace orb {

/// The export goes into an empty folder, or replaces an earlier export once it is complete.
Result<Summary> exportGame(const Shipment& shipment, const Destination& destination) {
    return checkDestination(shipment, destination.folder).and_then([&] {
        ExportFolder folder(destination.folder);
        const FileSink sink = [&](const fs::path& path, std::string_view bytes) {
            return folder.add(path, bytes);
        };
        return packGame(shipment, destination.folder, sink).and_then([&](const PackedGame& game) {
            describeProgress("Finishing");
            passPointOfNoReturn();
            return folder.publish().map([&] { return game.summary; });
        });
    });
}

} // namespace orb

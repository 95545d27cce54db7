#include "engine/pack/standalone.h"
#include "engine/project/project.h"

namespace orb {

namespace {

/// `suffix` ends the name of a program on the target.
Result<Summary> exportForDesktop(const Shipment& shipment, const Destination& destination,
                                 std::string_view target, const std::string& suffix) {
    return exportStandalone(
        shipment, destination, target,
        [&](FileSet game, PackedGame& /*packed*/, const fs::path& playerFolder) {
            return readFile(playerFolder / ("player" + suffix)).map([&](std::string player) {
                Standalone standalone{.program = programNameFor(shipment.name) + suffix};
                standalone.files[standalone.program] = std::move(player);
                for (auto& [path, bytes] : game) {
                    standalone.files[fmt::format("{}/{}", gameDataFolder, path)] = std::move(bytes);
                }
                return standalone;
            });
        });
}

} // namespace

Result<Summary> exportForWindows(const Shipment& shipment, const Destination& destination) {
    return exportForDesktop(shipment, destination, "windows", ".exe");
}

Result<Summary> exportForLinux(const Shipment& shipment, const Destination& destination) {
    return exportForDesktop(shipment, destination, "linux", "");
}

} // namespace orb

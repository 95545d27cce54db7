#include "engine/base/progress.h"
#include "engine/model/streaming/game_version.h"
#include "engine/pack/export.h"
#include "engine/pack/flat_writer.h"

namespace orb {

namespace {

/// Writes flat files into `folder`, which need not be empty. Nothing is written until all files are ready.
Result<Summary> exportFlat(const Shipment& shipment, FlatUnits units, const fs::path& folder) {
    std::vector<std::pair<fs::path, std::string>> files;
    ProgressScope progress(1, shipment.worlds.size());
    for (const auto& [path, world] : shipment.worlds) {
        progress.next();
        describeProgress("Writing " + path.filename().string());
        files.emplace_back(folder / withoutSuffix(path) += ".flat.xml",
                           writeFlatWorld(gameVersionOf(world), units));
    }
    passPointOfNoReturn();
    Summary summary{.worlds = files.size()};
    Result<> done;
    for (const auto& file : files) {
        done = done.and_then([&] { return makeFolders(file.first.parent_path()); }).and_then([&] {
            return writeFile(file.first, file.second, Replacing::anything());
        });
        summary.bytes += file.second.size();
    }
    return done.map([&] { return summary; });
}

} // namespace

Result<Summary> exportFlatInPixels(const Shipment& shipment, const Destination& destination) {
    return exportFlat(shipment, FlatUnits::Pixels, destination.folder);
}

Result<Summary> exportFlatInMetres(const Shipment& shipment, const Destination& destination) {
    return exportFlat(shipment, FlatUnits::Metres, destination.folder);
}

} // namespace orb

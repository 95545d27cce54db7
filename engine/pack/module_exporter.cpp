#include "engine/pack/standalone.h"

#include <nlohmann/json.hpp>

namespace orb {

namespace {

Result<Standalone> assembleModule(FileSet game, PackedGame& /*packed*/, const fs::path& playerFolder) {
    FileSet files;
    for (const char* file : {"orbsmith.js", "orbsmith.d.ts", "orbsmith-engine.js", "orbsmith-engine.wasm"}) {
        Result<std::string> bytes = readFile(playerFolder / "module" / file);
        if (!bytes) {
            return failure("{}: {}", (playerFolder / "module" / file).string(), bytes.error());
        }
        files[file] = std::move(*bytes);
    }
    nlohmann::json paths = nlohmann::json::array();
    for (auto& [path, bytes] : game) {
        paths.push_back(path);
        files["data/" + path] = std::move(bytes);
    }
    files["data/files.json"] = paths.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    return Standalone{std::move(files), "orbsmith.js"};
}

} // namespace

Result<Summary> exportModule(const Shipment& shipment, const Destination& destination) {
    return exportStandalone(shipment, destination, "web", assembleModule);
}

} // namespace orb

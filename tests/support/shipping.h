#pragma once

#include "engine/check/check.h"
#include "engine/pack/export.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "tests/support/worlds.h"

namespace orb::test {

/// Of a world's file or a project's folder.
inline Gathering gather(const fs::path& source) {
    const Assets assets{isFolder(source) ? resolved(source) : rootFolderOf(source), builtInFolder()};
    const auto read = [&](const fs::path& file) {
        Reading reading = loadWorld(file);
        if (reading.world) {
            reading.problems = checkWorld(*reading.world, assets);
        }
        return reading;
    };
    return gatherShipment(source, assets, read);
}

inline Result<Summary> exportTo(const fs::path& source, const fs::path& folder,
                                std::string_view exporter = "game") {
    return gather(source).shipment.and_then([&](const Shipment& shipment) {
        return exportShipment(shipment, exporterNamed(exporter), {folder});
    });
}

/// The bytes of each file below a folder, hidden ones too.
inline std::map<std::string, std::string> filesIn(const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(folder).generic_string()] = readFile(entry.path()).value();
        }
    }
    return files;
}

/// Ground at y = 100 from 0 to 40,000, in Areas of 1,000 with a range of 1,500 round 500 0.
inline std::string stripXml(const std::string& content, const std::string& ground = {},
                            const std::string& settings = {}, const std::string& attributes = {}) {
    std::string floor;
    for (int x = 0; x < 40'000; x += 1000) {
        floor += fmt::format("<Shape Name='floor{0}' Type='Segment' Position='{0} 100' Size='{1} 100' "
                             "Friction='1' Elasticity='0'/>",
                             x, x + 1000);
    }
    return fmt::format("<World AreaSize='1000' ActionRange='1500' {}>{}<Layer><WorldSpace Position='500 "
                       "0'><StaticBody ID='1000000'>{}{}</StaticBody>{}</WorldSpace></Layer></World>",
                       attributes, settings, floor, ground, content);
}

} // namespace orb::test

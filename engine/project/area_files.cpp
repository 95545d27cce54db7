#include "engine/project/area_files.h"

#include "engine/model/world/tree.h"
#include "engine/xml/area_reader.h"

namespace orb {

fs::path areaPathOf(const std::string& folder, const AreaKey& key) {
    return fs::path(folder) / std::to_string(toInt(key.space)) /
           fmt::format("{}_{}.xml", key.cell.x, key.cell.y);
}

Level levelOf(Reading reading, const fs::path& root) {
    Level level{std::move(*reading.world)};
    if (!reading.areaIndex) {
        return level;
    }
    std::map<Id, Id> grounds;
    for (const Layer& layer : level.world.settings.layers) {
        grounds[layer.space] = staticBodyOf(level.world, layer.space);
    }
    const auto read = [root, grounds,
                       folder = reading.areaIndex->folder](const AreaKey& key) -> Result<Parcels> {
        const fs::path file = root / areaPathOf(folder, key);
        if (!grounds.contains(key.space) || !pathWithin(root, file)) {
            return failure("the Area {} is no part of this world", file.string());
        }
        Result<std::string> bytes = readFile(file);
        if (!bytes) {
            return failure("the Area {}: {}", file.string(), bytes.error());
        }
        return readAreaFile(*bytes, file.string(), key.space, grounds.at(key.space))
            .map_error([&](const Problem& problem) {
                return "an Area is damaged: " + describe(problem, file.string());
            });
    };
    level.areas = std::make_shared<const AreaStore>(AreaStore{std::move(*reading.areaIndex), read});
    return level;
}

void readAllAreas(Reading& reading, const fs::path& root) {
    if (reading.world && reading.areaIndex) {
        Result<World> whole = joinAreas(levelOf(std::exchange(reading, {}), root));
        if (whole) {
            reading.world = std::move(*whole);
        } else {
            reading.problems.push_back({.path = "World/AreaIndex", .message = whole.error()});
        }
    }
}

} // namespace orb

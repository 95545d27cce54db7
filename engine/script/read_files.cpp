#include "engine/script/read_files.h"

#include "engine/model/streaming/game_version.h"
#include "engine/project/area_files.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"

namespace orb {
namespace {

Result<Level> readLevel(const Assets& assets, const std::string& path) {
    const std::optional<Asset> asset = assets.find(path);
    if (!asset || asset->isBuiltIn || !assets.holds(*asset)) {
        return failure("the project has no world {}", inQuotes(path));
    }
    Reading reading = loadWorldToPlay(asset->file);
    if (!reading.world) {
        return tl::unexpected(describe(reading.problems.front(), path));
    }
    return levelOf(std::move(reading), rootFolderOf(asset->file));
}

Result<std::shared_ptr<const Prefab>> readPrefabToSpawn(const Assets& assets, const std::string& path,
                                                        const std::shared_ptr<const Classes>& classes) {
    const std::optional<Asset> asset = assets.find(path);
    if (!asset || !assets.holds(*asset)) {
        return failure("the project has no prefab {}", inQuotes(path));
    }
    Prefab prefab = *prefabsIn(assets)(path);
    if (!prefab.world) {
        return tl::unexpected(describe(prefab.problems.back(), path));
    }
    prefab.world->settings.classes = classes;
    prefab.world = gameVersionOf(std::move(*prefab.world));
    return std::make_shared<const Prefab>(std::move(prefab));
}

} // namespace

Result<Level> ReadFiles::levelAt(const Assets& assets, const std::string& path) {
    const std::scoped_lock lock(mutex_);
    const auto known = levels_.find(path);
    return known != levels_.end() ? known->second
                                  : levels_.emplace(path, readLevel(assets, path)).first->second;
}

Result<std::shared_ptr<const Prefab>> ReadFiles::prefabAt(const Assets& assets, const std::string& path,
                                                          const std::shared_ptr<const Classes>& classes) {
    const std::scoped_lock lock(mutex_);
    const auto known = prefabs_.find(path);
    return known != prefabs_.end()
               ? known->second
               : prefabs_.emplace(path, readPrefabToSpawn(assets, path, classes)).first->second;
}

} // namespace orb

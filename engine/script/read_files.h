#pragma once

#include "engine/model/streaming/level.h"
#include "engine/project/assets.h"

#include <mutex>

namespace orb {

/// Reads each world and each prefab once. Any thread may ask.
class ReadFiles {
public:
    /// The error names the world by `path`.
    Result<Level> levelAt(const Assets& assets, const std::string& path);
    /// In the form in which an export ships it.
    Result<std::shared_ptr<const Prefab>> prefabAt(const Assets& assets, const std::string& path,
                                                   const std::shared_ptr<const Classes>& classes);

private:
    std::mutex mutex_;
    std::map<std::string, Result<Level>> levels_;
    std::map<std::string, Result<std::shared_ptr<const Prefab>>> prefabs_;
};

} // namespace orb

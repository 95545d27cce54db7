#pragma once

#include "engine/check/report.h"
#include "engine/model/tiles/tilesets.h"
#include "engine/project/image_header.h"
#include "engine/project/registry.h"

namespace orb {

/// Finds what is wrong with the images, shaders and fonts that Sprites name, and with tilesets. Each asset is
/// examined once.
class AssetChecker {
public:
    explicit AssetChecker(const Assets& assets) : assets_(assets), registry_(loadRegistry(assets)) {}

    void check(const Report& report, const Sprite& sprite);
    void check(const Report& report, const World& world, const TileMap& map);

    /// Checks the image, sound, prefab or world at `path`, which `property` names. A blank path passes.
    void checkFile(const Report& report, const PropertyInfo& property, const std::string& path);

    Problems registryProblems() const { return registry_.problems; }

private:
    struct Image {
        Severity severity = Severity::Warning;
        std::string complaint; ///< Blank if the image has no problem.
        std::optional<ImageSize> size;
    };

    /// Returns blank if the file is what its kind says.
    std::string complaintAboutFile(ValueKind kind, const std::string& path) const;
    Image examine(const std::string& path) const;
    void checkTileset(const Report& report, const World& world, const TilesetFile& file);
    void checkImage(const Report& report, const Sprite& sprite);

    const Assets& assets_;
    Registry registry_;
    std::unordered_map<std::string, Image> images_;
    std::map<std::pair<ValueKind, std::string>, std::string> fileComplaints_;
    std::set<std::string> tilesets_;                    ///< The paths of those that have been examined.
    std::map<std::string, std::string> fontComplaints_; ///< By the Font's name.
};

} // namespace orb

#include "engine/pack/export.h"

#include "engine/pack/game_version.h"
#include "engine/project/project.h"
#include "engine/project/registry.h"
#include "engine/project/scripts.h"
#include "engine/xml/world_writer.h"

#include <fcntl.h>
#include <xxhash.h>

#include <cstdio>

namespace orb {
namespace {

/// Builds a Game folder out of sight, and removes whatever is left there at the end.
class Staging {
public:
    Staging(const Assets& assets, fs::path target)
        : assets_(assets), target_(std::move(target)), scratch_(scratchNameFor(target_)) {}

    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    ~Staging() {
        std::error_code ignored;
        fs::remove_all(scratch_, ignored);
    }

    Result<> addFile(const fs::path& path, std::string_view bytes) const {
        std::error_code error;
        fs::create_directories((scratch_ / path).parent_path(), error);
        if (error) {
            return failure("cannot make the folder: {}", error.message());
        }
        return writeFile(scratch_ / path, bytes).map_error([&](const std::string& why) {
            return path.string() + ": " + why;
        });
    }

    Result<> addWorld(const Shipment::Entry& entry) {
        World game = gameVersionOf(entry.world);
        for (const ElementPtr& element : game.elements()) {
            if (const auto* sprite = std::get_if<Sprite>(&element->data)) {
                shaders_.insert(sprite->shader);
                fonts_.insert(sprite->text.empty() ? "" : sprite->font);
            }
        }
        std::set<std::string> paths = assetPathsOf(game);
        paths.merge(scriptPathsOf(game, assets_));
        for (const std::string& path : paths) {
            if (Result<> added = addAsset(path); !added) {
                return added;
            }
        }
        mapPaths(game, [&](const std::string& path) {
            return shippedPaths_.contains(path) ? shippedPaths_.at(path) : path;
        });
        return addFile(entry.path, writeWorld(game, Detail::Game));
    }

    /// With only the entries that the worlds use, and their files.
    Result<> addRegistries() {
        const Registry known = loadRegistry(assets_);
        return addRegistry(known.shaders, shaders_, shaderRegistryPath).and_then([&] {
            return addRegistry(known.fonts, fonts_, fontRegistryPath);
        });
    }

    Result<> publish() const {
        if (::renameat2(AT_FDCWD, scratch_.c_str(), AT_FDCWD, target_.c_str(), RENAME_EXCHANGE) == 0) {
            return {};
        }
        // There is nothing to swap with, or the file system cannot swap.
        const Staging old(assets_, target_);
        std::error_code ignored;
        std::error_code error;
        fs::rename(target_, old.scratch_, ignored);
        fs::rename(scratch_, target_, error);
        if (error) {
            fs::rename(old.scratch_, target_, ignored);
            return failure("cannot replace the folder: {}", error.message());
        }
        return {};
    }

private:
    template <class Entry>
    Result<> addRegistry(const std::vector<Entry>& known, const std::set<std::string>& used,
                         const fs::path& registry) {
        std::vector<Entry> shipped;
        for (const Entry& entry : known) {
            if (!used.contains(entry.name)) {
                continue;
            }
            shipped.push_back(entry);
            if (entry.found) {
                const Result<fs::path> path = ship(*entry.found);
                if (!path) {
                    return tl::unexpected(path.error());
                }
                shipped.back().file = path->lexically_relative(registry.parent_path()).generic_string();
            }
        }
        return shipped.empty() ? Result<>() : addFile(registry, writeRegistry(shipped));
    }

    Result<> addAsset(const std::string& path) {
        const std::optional<Asset> asset = assets_.find(path);
        if (!asset || shippedPaths_.contains(path)) {
            return {};
        }
        return ship(*asset).map(
            [&](const fs::path& shipped) { shippedPaths_[path] = shipped.generic_string(); });
    }

    /// Copies a file, and returns its path in the Game version.
    Result<fs::path> ship(const Asset& asset) const {
        if (pathWithin(target_, resolved(asset.file))) {
            return failure("the world uses {}, which the export would replace", asset.file.string());
        }
        const Result<std::string> bytes = readFile(asset.file);
        if (!bytes) {
            return failure("{}: {}", asset.file.string(), bytes.error());
        }
        const fs::path external = fs::path("external") /
                                  fmt::format("{:016x}", XXH3_64bits(bytes->data(), bytes->size())) /
                                  asset.file.filename();
        const fs::path shipped =
            pathWithin(asset.isBuiltIn ? assets_.builtIn : assets_.root, asset.file).value_or(external);
        return addFile(shipped, *bytes).map([&] { return fs::path(shipped); });
    }

    const Assets& assets_;
    fs::path target_;
    fs::path scratch_;
    std::map<std::string, std::string> shippedPaths_;
    std::set<std::string> shaders_;
    std::set<std::string> fonts_;
};

Result<> checkFolders(const fs::path& source, const fs::path& target) {
    if (!source.empty() && isGameFolder(source)) {
        return failure("the source is itself a Game version: export from the Edit version");
    }
    if (pathWithin(target, source)) {
        return failure("the folder holds the world that is being exported");
    }
    std::error_code error;
    if (!fs::exists(target, error)) {
        return {};
    }
    if (!isFolder(target)) {
        return failure("it is a file, not a folder");
    }
    if (!fs::is_empty(target, error) && !isGameFolder(target)) {
        return failure("the folder is not empty and is not an earlier export, so it was left alone");
    }
    return {};
}

} // namespace

Shipment shipmentOf(World world, const fs::path& file, const Assets& assets) {
    std::string name = loadProjectFile(assets.root).value_or(ProjectFile{.name = world.settings.name}).name;
    Shipment shipment{std::move(name), {}, assets};
    shipment.worlds.push_back(
        {pathWithin(assets.root, resolved(file)).value_or(file.filename()), std::move(world)});
    return shipment;
}

Result<> exportGame(const Shipment& shipment, const fs::path& folder) {
    const fs::path target = resolved(folder);
    Result<> done = checkFolders(shipment.assets.root, target);
    Staging staging(shipment.assets, target);
    for (const Shipment::Entry& entry : shipment.worlds) {
        done = done.and_then([&] { return staging.addWorld(entry); });
    }
    const ProjectFile project{shipment.name, shipment.worlds.front().path.generic_string(), true};
    return done.and_then([&] { return staging.addRegistries(); })
        .and_then([&] { return staging.addFile(projectFileName, writeProjectFile(project)); })
        .and_then([&] { return staging.publish(); });
}

} // namespace orb

#include "engine/pack/export.h"

#include "engine/model/text.h"
#include "engine/pack/flat_writer.h"
#include "engine/pack/game_version.h"
#include "engine/pack/scratch_folder.h"
#include "engine/project/area_files.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/registry.h"
#include "engine/project/scripts.h"
#include "engine/xml/world_writer.h"

#include <xxhash.h>

namespace orb {

namespace {

Result<> tell(const Progress& progress, double done, const std::string& doing) {
    return progress(done, doing) ? Result<>() : failure("it was cancelled");
}

Progress partFor(const Progress& progress, std::size_t index, std::size_t count) {
    const auto share = [&](std::size_t parts) {
        return static_cast<double>(parts) / static_cast<double>(count);
    };
    return partOf(progress, share(index), share(index + 1));
}

/// "worlds/cave.world.xml" gives "worlds/cave".
fs::path withoutSuffix(const fs::path& world) {
    const std::string path = world.generic_string();
    return path.ends_with(worldSuffix) ? fs::path(path.substr(0, path.size() - worldSuffix.size()))
                                       : fs::path(world).replace_extension();
}

/// Fills a Game folder.
class Packer {
public:
    Packer(const Shipment& shipment, const fs::path& target)
        : shipment_(shipment), assets_(shipment.assets), registry_(loadRegistry(assets_)), folder_(target) {}

    Result<Summary> pack(const Progress& progress) {
        const std::vector<Shipment::Entry>& worlds = shipment_.worlds;
        Result<> done;
        for (std::size_t i = 0; i < worlds.size() && done; ++i) {
            done = addWorld(worlds[i], partFor(partOf(progress, 0, 0.9), i, worlds.size()));
        }
        const ProjectFile project{
            shipment_.name, worlds.front().path.generic_string(), true, {}, shipment_.classes};
        return done.and_then([&] { return addIncludes(partOf(progress, 0.9, 0.95)); })
            .and_then([&] { return addRegistry(registry_.shaders, shaders_, shaderRegistryPath); })
            .and_then([&] { return addRegistry(registry_.fonts, fonts_, fontRegistryPath); })
            .and_then([&] { return addFile(projectFileName, writeProjectFile(project)); })
            .and_then([&] { return tell(progress, 0.95, "Finishing"); })
            .and_then([&] { return folder_.publish(); })
            .map([&] { return summary_; });
    }

private:
    Result<> addFile(const fs::path& path, std::string_view bytes) {
        summary_.bytes += bytes.size();
        return folder_.add(path, bytes);
    }

    Result<> addWorld(const Shipment::Entry& entry, const Progress& progress) {
        const std::string doing = "Writing " + entry.path.filename().string();
        if (Result<> goesOn = tell(progress, 0, doing); !goesOn) {
            return goesOn;
        }
        World game = gameVersionOf(entry.world);
        if (Result<> added = addAllUsedBy(game, partOf(progress, 0.1, 0.3)); !added) {
            return added;
        }
        ++summary_.worlds;
        const Level level = cutIntoAreas(std::move(game));
        return level.areas ? addCutWorld(entry.path, level, partOf(progress, 0.4, 1))
                           : addFile(entry.path, writeWorld(level.world, Detail::Game));
    }

    /// Gives the world the paths that they have in the Game version.
    Result<> addAllUsedBy(World& game, const Progress& progress) {
        for (const ElementPtr& element : game.elements()) {
            if (const auto* sprite = std::get_if<Sprite>(&element->data)) {
                shaders_.insert(sprite->shader);
                fonts_.insert(sprite->text.empty() ? "" : sprite->font);
            }
        }
        std::set<std::string> paths = assetPathsOf(game);
        paths.merge(scriptPathsOf(game, assets_));
        Result<> done = addAssets(paths, progress);
        for (const std::string& path : spawnedPathsOf(game, assets_)) {
            done = done.and_then([&] { return addPrefab(path, partOf(progress, 1, 1)); });
        }
        mapPaths(game, [&](const std::string& path) {
            return shippedPaths_.contains(path) ? shippedPaths_.at(path) : path;
        });
        return done;
    }

    /// For scripts to spawn. One that is missing is their error, when they try.
    Result<> addPrefab(const std::string& path, const Progress& progress) {
        const std::optional<Asset> asset = assets_.find(path);
        const std::optional<fs::path> shipped =
            asset ? pathWithin(asset->isBuiltIn ? assets_.builtIn : assets_.root, asset->file) : std::nullopt;
        if (!shipped || !shippedFiles_.insert(*shipped).second) {
            return {};
        }
        const std::shared_ptr<const Prefab> prefab = prefabsIn(assets_)(path);
        if (!prefab->world) {
            return tl::unexpected(describe(prefab->problems.back(), path));
        }
        World game = gameVersionOf(*prefab->world);
        ++summary_.assets;
        return addAllUsedBy(game, progress).and_then([&] {
            return addFile(*shipped, writeWorld(game, Detail::Game));
        });
    }

    Result<> addCutWorld(const fs::path& path, const Level& level, const Progress& progress) {
        AreaIndex index = level.areas->index;
        index.folder = areaFolderOf(path);
        Result<> done = addFile(path, writeCutWorld(level.world, index));
        for (std::size_t i = 0; i < index.files.size() && done; ++i) {
            const AreaKey& key = index.files[i].key;
            done = tell(partFor(progress, i, index.files.size()), 0,
                        "Writing the Areas of " + path.filename().string())
                       .and_then([&] { return level.areas->read(key); })
                       .and_then([&](const Parcels& parcels) {
                           return addFile(areaPathOf(index.folder, key), writeAreaFile(parcels));
                       });
        }
        summary_.areas += index.files.size();
        return done;
    }

    /// Named after the world's file, and after its folders too if another world's file has that name.
    std::string areaFolderOf(const fs::path& world) const {
        const auto nameOf = [](const fs::path& path) { return withoutSuffix(path).filename(); };
        const auto namesakes = std::ranges::count_if(shipment_.worlds, [&](const Shipment::Entry& entry) {
            return nameOf(entry.path) == nameOf(world);
        });
        return ("areas" / (namesakes == 1 ? nameOf(world) : withoutSuffix(world))).generic_string();
    }

    /// A registry stands for all its entries.
    Result<> addIncludes(const Progress& progress) {
        std::set<std::string> paths;
        Result<> done;
        for (const std::string& path : shipment_.includes) {
            if (path == shaderRegistryPath) {
                std::ranges::transform(registry_.shaders, std::inserter(shaders_, shaders_.end()),
                                       &ShaderEntry::name);
            } else if (path == fontRegistryPath) {
                std::ranges::transform(registry_.fonts, std::inserter(fonts_, fonts_.end()),
                                       &FontEntry::name);
            } else if (path.ends_with(prefabSuffix)) {
                done = done.and_then([&] { return addPrefab(path, partOf(progress, 0, 0)); });
            } else {
                paths.insert(path);
                paths.merge(path.ends_with(".lua") ? scriptPathsOf(path, assets_) : std::set<std::string>());
            }
        }
        return done.and_then([&] { return addAssets(paths, progress); });
    }

    /// With only the entries that are used, and their files.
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

    Result<> addAssets(const std::set<std::string>& paths, const Progress& progress) {
        std::size_t index = 0;
        for (const std::string& path : paths) {
            const Progress part = partFor(progress, index++, paths.size());
            const std::optional<Asset> asset =
                shippedPaths_.contains(path) ? std::nullopt : assets_.find(path);
            if (!asset) {
                continue;
            }
            const Result<fs::path> shipped =
                tell(part, 0, "Copying " + path).and_then([&] { return ship(*asset); });
            if (!shipped) {
                return tl::unexpected(shipped.error());
            }
            shippedPaths_[path] = shipped->generic_string();
        }
        return {};
    }

    /// Copies a file, and returns its path in the Game version.
    Result<fs::path> ship(const Asset& asset) {
        if (pathWithin(folder_.target(), resolved(asset.file))) {
            return failure("the world uses {}, which the export would replace", asset.file.string());
        }
        const Result<std::string> bytes = readFile(asset.file);
        if (!bytes) {
            return failure("{}: {}", asset.file.string(), bytes.error());
        }
        const fs::path external = fs::path("external") /
                                  fmt::format("{:016x}", XXH3_64bits(bytes->data(), bytes->size())) /
                                  asset.file.filename();
        fs::path shipped =
            pathWithin(asset.isBuiltIn ? assets_.builtIn : assets_.root, asset.file).value_or(external);
        if (!shippedFiles_.insert(shipped).second) {
            return shipped;
        }
        ++summary_.assets;
        return addFile(shipped, *bytes).map([&] { return shipped; });
    }

    const Shipment& shipment_;
    const Assets& assets_;
    Registry registry_;
    ScratchFolder folder_;
    Summary summary_;
    std::map<std::string, std::string> shippedPaths_;
    std::set<fs::path> shippedFiles_;
    std::set<std::string> shaders_;
    std::set<std::string> fonts_;
};

Result<> checkTarget(const fs::path& source, const fs::path& target) {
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

/// Nothing is written until all is ready.
Result<Summary> exportFlat(const Shipment& shipment, FlatUnits units, const fs::path& folder,
                           const Progress& progress) {
    std::vector<std::pair<fs::path, std::string>> files;
    for (const auto& [path, world] : shipment.worlds) {
        const Progress part = partFor(progress, files.size(), shipment.worlds.size());
        if (const Result<> goesOn = tell(part, 0, "Writing " + path.filename().string()); !goesOn) {
            return tl::unexpected(goesOn.error());
        }
        files.emplace_back(folder / withoutSuffix(path) += ".flat.xml",
                           writeFlatWorld(gameVersionOf(world), units));
    }
    Summary summary{.worlds = files.size()};
    Result<> done = tell(progress, 1, "Finishing");
    for (const auto& file : files) {
        done = done.and_then([&] { return makeFolders(file.first.parent_path()); }).and_then([&] {
            return writeFile(file.first, file.second);
        });
        summary.bytes += file.second.size();
    }
    return done.map([&] { return summary; });
}

} // namespace

std::string describe(const Summary& summary) {
    std::string text = counted(summary.worlds, "world");
    if (summary.areas > 0) {
        text += (summary.assets > 0 ? ", " : " and ") + counted(summary.areas, "Area");
    }
    if (summary.assets > 0) {
        text += " and " + counted(summary.assets, "asset");
    }
    const double kilobytes = static_cast<double>(summary.bytes) / 1000;
    return text + (kilobytes < 1000 ? fmt::format(" ({:.0f} kB)", std::ceil(kilobytes))
                                    : fmt::format(" ({:.1f} MB)", kilobytes / 1000));
}

Result<Summary> exportShipment(const Shipment& shipment, ExportForm form, const fs::path& folder,
                               const Progress& progress) {
    const fs::path target = resolved(folder);
    if (form != ExportForm::Game) {
        return exportFlat(shipment, form == ExportForm::Flat ? FlatUnits::Pixels : FlatUnits::Metres, target,
                          progress);
    }
    return checkTarget(shipment.assets.root, target).and_then([&] {
        return Packer(shipment, target).pack(progress);
    });
}

} // namespace orb

#include "engine/pack/export.h"

#include "engine/model/text.h"
#include "engine/pack/asset_packer.h"
#include "engine/pack/flat_writer.h"
#include "engine/pack/game_version.h"
#include "engine/project/area_files.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"

namespace orb {

namespace {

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
        : shipment_(shipment), folder_(target), assets_(shipment, folder_, summary_) {}

    Result<Summary> pack(const Progress& progress) {
        const std::vector<Shipment::Entry>& worlds = shipment_.worlds;
        Result<> done;
        for (std::size_t i = 0; i < worlds.size() && done; ++i) {
            done = addWorld(worlds[i], partFor(partOf(progress, 0, 0.9), i, worlds.size()));
        }
        const ProjectFile project{
            shipment_.name, worlds.front().path.generic_string(), true, {}, shipment_.classes};
        return done
            .and_then([&] {
                assets_.finish(partOf(progress, 0.9, 0.95));
                return assets_.outcome();
            })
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
        assets_.addAllUsedBy(game, partOf(progress, 0.1, 0.3));
        if (!assets_.outcome()) {
            return assets_.outcome();
        }
        const fs::path root = resolved(shipment_.assets.root);
        if (const fs::path file = resolved(root / entry.path); isFile(file) && !pathWithin(root, file)) {
            summary_.outsiders.push_back(file.string());
        }
        ++summary_.worlds;
        const Level level = cutIntoAreas(std::move(game));
        return level.areas ? addCutWorld(entry.path, level, partOf(progress, 0.4, 1))
                           : addFile(entry.path, writeWorld(level.world, Detail::Game));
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

    const Shipment& shipment_;
    ExportFolder folder_;
    Summary summary_;
    AssetPacker assets_;
};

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
            return writeFile(file.first, file.second, Replacing::anything());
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

Problems warningsOf(const Summary& summary) {
    Problems warnings;
    for (const std::string& file : summary.outsiders) {
        warnings.push_back(
            {.severity = Severity::Warning, .message = "shipped from outside the project: " + file});
    }
    for (const std::string& line : summary.leftOut) {
        warnings.push_back({.severity = Severity::Warning, .message = "not shipped: " + line});
    }
    return warnings;
}

Result<Summary> exportShipment(const Shipment& shipment, ExportForm form, const fs::path& folder,
                               const Progress& progress) {
    const fs::path target = resolved(folder);
    if (form != ExportForm::Game) {
        return exportFlat(shipment, form == ExportForm::Flat ? FlatUnits::Pixels : FlatUnits::Metres, target,
                          progress);
    }
    if (pathWithin(target, shipment.assets.root)) {
        return failure("the folder holds the world that is being exported");
    }
    return ExportFolder::check(target).and_then([&] { return Packer(shipment, target).pack(progress); });
}

} // namespace orb

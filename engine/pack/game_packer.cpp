#include "engine/pack/game_packer.h"

#include "engine/base/progress.h"
#include "engine/model/streaming/game_version.h"
#include "engine/pack/export_folder.h"
#include "engine/project/area_files.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"

namespace orb {

namespace {

class Packer {
public:
    Packer(const Shipment& shipment, const fs::path& target, const FileSink& sink)
        : shipment_(shipment), sink_(sink), assets_(shipment, target, sink, summary_) {}

    Result<PackedGame> pack() {
        const std::vector<Shipment::Entry>& worlds = shipment_.worlds;
        Result<> done;
        {
            ProgressScope progress(0.9, worlds.size());
            for (std::size_t i = 0; i < worlds.size() && done; ++i) {
                progress.next();
                done = addWorld(worlds[i]);
            }
        }
        const ProjectFile project{
            shipment_.name,
            worlds.front().path.generic_string(),
            true,
            {},
            shipment_.classes,
            {},
            worlds.front().world.settings.isPixelArt,
            shipment_.assets.root.empty()
                ? InputActions()
                : loadProjectFile(shipment_.assets.root).value_or(ProjectFile{}).actions};
        return done
            .and_then([&] {
                assets_.finish();
                return assets_.outcome();
            })
            .and_then([&] { return addFile(projectFileName, writeProjectFile(project)); })
            .map([&] { return PackedGame{summary_, assets_.keys(), assets_.fontNotices()}; });
    }

private:
    Result<> addFile(const fs::path& path, std::string_view bytes) {
        summary_.bytes += bytes.size();
        return sink_(path, bytes);
    }

    Result<> addWorld(const Shipment::Entry& entry) {
        describeProgress("Writing " + entry.path.filename().string());
        World game = gameVersionOf(entry.world);
        assets_.addAllUsedBy(game);
        // Cutting into Areas measures the TileMaps, which now name their tilesets as the Game version does.
        game.settings.tilesets = assets_.shippedTilesets();
        if (!assets_.outcome()) {
            return assets_.outcome();
        }
        const fs::path root = resolved(shipment_.assets.root);
        if (const fs::path file = resolved(root / entry.path); isFile(file) && !pathWithin(root, file)) {
            summary_.outsiders.push_back(file.string());
        }
        ++summary_.worlds;
        const Level level = cutIntoAreas(std::move(game));
        return level.areas ? addCutWorld(entry.path, level)
                           : addFile(entry.path, writeWorld(level.world, Detail::Game));
    }

    Result<> addCutWorld(const fs::path& path, const Level& level) {
        AreaIndex index = level.areas->index;
        index.folder = areaFolderOf(path);
        describeProgress("Writing the Areas of " + path.filename().string());
        ProgressScope progress(1, index.files.size() + 1);
        progress.next();
        Result<> done = addFile(path, writeCutWorld(level.world, index));
        for (std::size_t i = 0; i < index.files.size() && done; ++i) {
            const AreaKey& key = index.files[i].key;
            progress.next();
            done = level.areas->read(key).and_then([&](const Parcels& parcels) {
                return addFile(areaPathOf(index.folder, key), writeAreaFile(parcels));
            });
        }
        summary_.areas += index.files.size();
        return done;
    }

    /// The Area folder is named after the world's file, and after its folders too if two worlds share that
    /// name.
    std::string areaFolderOf(const fs::path& world) const {
        const auto nameOf = [](const fs::path& path) { return withoutSuffix(path).filename(); };
        const auto namesakes = std::ranges::count_if(shipment_.worlds, [&](const Shipment::Entry& entry) {
            return nameOf(entry.path) == nameOf(world);
        });
        return ("areas" / (namesakes == 1 ? nameOf(world) : withoutSuffix(world))).generic_string();
    }

    const Shipment& shipment_;
    const FileSink& sink_;
    Summary summary_;
    AssetPacker assets_;
};

} // namespace

Result<> checkDestination(const Shipment& shipment, const fs::path& folder) {
    return pathWithin(folder, shipment.assets.root)
               ? failure("the folder holds the world that is being exported")
               : ExportFolder::check(folder);
}

Result<PackedGame> packGame(const Shipment& shipment, const fs::path& target, const FileSink& sink) {
    return Packer(shipment, target, sink).pack();
}

} // namespace orb

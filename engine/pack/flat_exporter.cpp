#include "engine/base/progress.h"
#include "engine/model/streaming/game_version.h"
#include "engine/pack/asset_packer.h"
#include "engine/pack/export_folder.h"
#include "engine/pack/flat_duties.h"
#include "engine/pack/flat_writer.h"
#include "engine/project/image_header.h"
#include "engine/project/project.h"
#include "engine/project/sound_header.h"

#include <nlohmann/json.hpp>

namespace orb {

namespace {

/// Writes flat files into a folder that may hold a game of the user's own. Nothing is written until all files
/// are ready.
class FlatExport {
public:
    /// `loader` names a folder among the built-in loaders, or is blank.
    FlatExport(const Shipment& shipment, const fs::path& folder, FlatOptions options,
               std::string_view loader = {})
        : shipment_(shipment), target_(folder), options_(std::move(options)), loader_(loader),
          folder_(folder, ExportFolder::Tenancy::Shared), duties_(!loader.empty()),
          // The folder may hold the project itself, so the packer is told of a target that holds nothing.
          assets_(shipment, folder / manifestName, sink_, packed_) {
        options_.sizeOf = [this](const std::string& image) {
            const auto [size, isNew] = imageSizes_.try_emplace(image);
            return size->second =
                       isNew ? imageSizeOf(shipment_.assets, assets_.sourceOf(image)) : size->second;
        };
    }

    Result<Summary> run() {
        Result<> done;
        for (ProgressScope progress(1, shipment_.worlds.size());
             const Shipment::Entry& entry : shipment_.worlds) {
            progress.next();
            done = done.and_then([&] { return addWorld(entry); });
        }
        const std::set outsiders(packed_.outsiders.begin(), packed_.outsiders.end());
        summary_.outsiders.assign(outsiders.begin(), outsiders.end());
        summary_.leftOut.insert(summary_.leftOut.end(), packed_.leftOut.begin(), packed_.leftOut.end());
        summary_.duties = duties_.list();
        return done.and_then([&] { return loader_.empty() ? Result<>() : addLoader(); })
            .and_then([&] {
                passPointOfNoReturn();
                return folder_.publish();
            })
            .map([&] { return summary_; });
    }

private:
    Result<> addWorld(const Shipment::Entry& entry) {
        describeProgress("Writing " + entry.path.filename().string());
        options_.instances.clear();
        for (const Layer& layer : entry.world.settings.layers) {
            std::ranges::copy(layer.recipesOfType<Instance>(),
                              std::back_inserter(options_.instances[layer.space]));
        }
        World game = gameVersionOf(entry.world);
        assets_.addAllUsedBy(game);
        game.settings.tilesets = assets_.shippedTilesets();
        duties_.add(game);
        ++summary_.worlds;
        levels_.push_back(withoutSuffix(entry.path).generic_string() +
                          (options_.format == FlatFormat::Xml ? ".flat.xml" : ".flat.json"));
        return assets_.outcome().and_then(
            [&] { return add(levels_.back(), writeFlatWorld(std::move(game), options_)); });
    }

    Result<> addAsset(const fs::path& path, std::string_view bytes) {
        if (!isImageName(path) && !isSoundName(path.string())) {
            return {};
        }
        ++summary_.assets;
        return addUnlessTaken(path, bytes);
    }

    /// The files at the top are the example, which is the user's to change. The loader is in the folder
    /// beside them.
    Result<> addLoader() {
        const fs::path source = shipment_.assets.builtIn / "loaders" / loader_;
        std::error_code error;
        Result<> done =
            add("levels.json",
                nlohmann::json(levels_).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
        for (const fs::directory_entry& file : fs::recursive_directory_iterator(source, error)) {
            const fs::path path = file.path().lexically_relative(source);
            if (file.is_regular_file() && (path.has_parent_path() || !folder_.isUsers(path))) {
                done = done.and_then([&] { return readFile(file); }).and_then([&](const std::string& bytes) {
                    return addUnlessTaken(path, bytes);
                });
            }
        }
        return error ? failure("this copy of Orbsmith came without the {} loader", loader_) : done;
    }

    Result<> addUnlessTaken(const fs::path& path, std::string_view bytes) {
        if (!folder_.isUsers(path)) {
            return add(path, bytes);
        }
        if (readFile(target_ / path) != bytes) {
            summary_.leftOut.push_back(
                path.generic_string() +
                ": the folder has your own file of that name. Remove it to get this one");
        }
        return {};
    }

    Result<> add(const fs::path& path, std::string_view bytes) {
        summary_.bytes += bytes.size();
        return folder_.add(path, bytes);
    }

    const Shipment& shipment_;
    fs::path target_;
    FlatOptions options_;
    std::string_view loader_;
    ExportFolder folder_;
    Duties duties_;
    Summary summary_;
    Summary packed_; ///< What a Game version would hold, of which only the images and sounds are taken.
    FileSink sink_ = std::bind_front(&FlatExport::addAsset, this);
    AssetPacker assets_;
    std::map<std::string, Vec2> imageSizes_;
    std::vector<std::string> levels_;
};

FlatFormat formatOf(const Destination& destination) {
    return destination.isJson ? FlatFormat::Json : FlatFormat::Xml;
}

} // namespace

Result<Summary> exportFlatInPixels(const Shipment& shipment, const Destination& destination) {
    return FlatExport(shipment, destination.folder, {FlatUnits::Pixels, formatOf(destination)}).run();
}

Result<Summary> exportFlatInMetres(const Shipment& shipment, const Destination& destination) {
    return FlatExport(shipment, destination.folder, {FlatUnits::Metres, formatOf(destination)}).run();
}

Result<Summary> exportForBox2d(const Shipment& shipment, const Destination& destination) {
    return FlatExport(shipment, destination.folder, {.format = FlatFormat::Json}, "box2d").run();
}

Result<Summary> exportForPhaser(const Shipment& shipment, const Destination& destination) {
    return FlatExport(shipment, destination.folder, {.format = FlatFormat::Json}, "phaser").run();
}

Result<Summary> exportForLove(const Shipment& shipment, const Destination& destination) {
    return FlatExport(shipment, destination.folder, {.format = FlatFormat::Json}, "love").run();
}

} // namespace orb

#include "editor/core/operations/elements/layers.h"
#include "editor/core/world/open_world.h"
#include "engine/model/world/shared_layer.h"
#include "engine/xml/world_writer.h"

// The part of OpenWorld that deals with shared Layers.
namespace orb {

Pending<Result<>> OpenWorld::makeLayerShared(Id space, const fs::path& file) {
    const auto share = [space, file](Transaction& edit) {
        const SharedFiles others(edit.world(), edit.assets());
        if (std::ranges::any_of(others.layers(), [&](const Layer& other) {
                return resolved(others.fileOf(other)) == resolved(file);
            })) {
            Transaction::refuse("Another Layer of this world is kept in that file");
        }
        Layer& layer = *edit.settings().layerOf(space);
        layer.shared = sharingOf(layer, file);
        layer.file = edit.assets().pathTo(file);
    };
    const auto shareAndWrite = [=](Transaction& edit) {
        // The file is written only once the edit is known to keep the rules.
        const Result<> written = Transaction::run({.world = edit.world(), .assets = edit.assets()}, share)
                                     .and_then([&](const Change& shared) {
                                         const std::string bytes = writeLayerFile(
                                             shared.world, *shared.world.settings.layerOf(space));
                                         passPointOfNoReturn();
                                         edit.settings() = shared.world.settings;
                                         return writeFile(file, bytes, Replacing::anything());
                                     });
        if (!written) {
            Transaction::refuse(written.error());
        }
    };
    return edit(document, "Make Shared", shareAndWrite).then(document, [this, space](const Result<>& done) {
        return (done ? noteLayer(space) : Pending<>()).then(document, [done] { return done; });
    });
}

Pending<Result<>> OpenWorld::makeLayerLocal(Id space) {
    return edit(document, "Make Local", [space](Transaction& edit) {
        Layer& layer = *edit.settings().layerOf(space);
        if (layer.isUnread()) {
            Transaction::refuse("This Layer's file could not be read, so there is nothing to copy");
        }
        layer.makeLocal();
    });
}

Pending<Result<>> OpenWorld::addSharedLayer(const fs::path& file) {
    const auto add = [file](Transaction& edit) {
        LayerContent content =
            readSharedLayer(edit.world(), {.file = edit.assets().pathTo(file)}, edit.assets());
        if (content.elements.empty()) {
            Transaction::refuse(describe(content.layer.shared->problems.back(), file.filename().string()));
        }
        for (Element& element : content.elements) {
            edit.put(std::move(element));
        }
        insertLayer(edit, std::move(content.layer));
    };
    return edit(document, "Add Shared Layer", add)
        .then(document, [this, file](const Result<>& done) -> Pending<Result<>> {
            if (!done) {
                return done;
            }
            const std::vector<Layer>& layers = document.world().settings.layers;
            const Id space = std::ranges::find(layers, assets().pathTo(file), &Layer::file)->space;
            document.setActiveSpace(space);
            return noteLayer(space).then(document, [] { return Result<>(); });
        });
}

Pending<> OpenWorld::followSharedLayers() {
    return jobs().turn().then(document, [this] {
        const SharedFiles files = sharedFiles();
        std::vector<Layer> changed = files.layers();
        std::erase_if(changed, [&](const Layer& layer) { return !files.isChangedOnDisk(layer); });
        return reloadLayers(std::move(changed), false);
    });
}

Pending<> OpenWorld::settleConflict(const fs::path& file, Keeping keeping) {
    return jobs().turn().then(document, [=, this]() -> Pending<> {
        const SharedFiles files = sharedFiles();
        const std::vector<Layer> layers = files.layers();
        const auto layer =
            std::ranges::find(layers, file, [&](const Layer& each) { return files.fileOf(each); });
        if (layer == layers.end()) {
            return {};
        }
        if (keeping == Keeping::Mine) {
            knownFiles_[file].onDisk = fingerprintOnDisk(file);
            return {};
        }
        return keeping == Keeping::Theirs ? reloadLayers({*layer}, true)
                                          : makeLayerLocal(layer->space).then(document, [] {});
    });
}

Pending<> OpenWorld::reloadLayers(std::vector<Layer> layers, bool dropsEdits) {
    if (layers.empty()) {
        return {};
    }
    document.interrupt();
    const std::string label = "Reading " + layers.front().file;
    const auto read = [files = sharedFiles(), layers = std::move(layers), dropsEdits]() mutable {
        std::vector<SharedFiles::Reloaded> all;
        for (const Layer& layer : layers) {
            if (auto reloaded = dropsEdits || !files.isEdited(layer) ? files.reload(layer) : std::nullopt) {
                all.push_back(std::move(*reloaded));
            }
        }
        return std::pair(std::move(all), files.known);
    };
    return jobs().run(label, read).then(document, [this](const auto& result) {
        if (!result) {
            return;
        }
        knownFiles_ = result->second;
        for (const SharedFiles::Reloaded& reloaded : result->first) {
            document.applyExternalEdit(reloaded.edit, [&](WorldSettings& earlier) {
                if (Layer* layer = earlier.layerOf(reloaded.layer.space)) {
                    *layer = reloaded.layer;
                }
            });
        }
    });
}

Pending<> OpenWorld::noteLayer(Id space) {
    const auto note = [files = sharedFiles(), space]() mutable {
        passPointOfNoReturn(); // Without this note, the next save would take the file for someone else's.
        files.note(*files.world().settings.layerOf(space));
        return files.known;
    };
    return jobs()
        .run("Reading the shared Layer", note)
        .then(document,
              [this](const std::optional<KnownFiles>& known) { knownFiles_ = known.value_or(knownFiles_); });
}

} // namespace orb

#include "editor/core/workspace/shared_files.h"

#include "editor/core/operations/layers.h"
#include "engine/model/shared_layer.h"
#include "engine/model/tree.h"
#include "engine/xml/world_writer.h"

namespace orb {

namespace {

auto sharedLayersOf(const World& world) {
    return world.settings.layers | std::views::filter([](const Layer& layer) { return !layer.file.empty(); });
}

/// Puts what was read in place of a Layer's Elements.
Edit replacing(const World& world, Id space, LayerContent content) {
    std::map<Id, ElementPtr> after;
    forEachInTree(world, world.at(space), [&](const Element& element) { after[element.id] = nullptr; });
    for (Element& element : content.elements) {
        ElementPtr& slot = after[element.id];
        slot = std::make_shared<const Element>(std::move(element));
    }
    WorldSettings settings = world.settings;
    *settings.layerOf(space) = std::move(content.layer);
    Edit edit{{},
              std::make_shared<const WorldSettings>(world.settings),
              std::make_shared<const WorldSettings>(std::move(settings))};
    for (auto& [id, element] : after) {
        edit.swaps.push_back({id, world.share(id), std::move(element)});
    }
    return edit;
}

} // namespace

void SharedFiles::noteAll() {
    for (const Layer& layer : sharedLayersOf(document_.world())) {
        note(layer);
    }
}

Result<> SharedFiles::makeShared(Id space, const fs::path& file) {
    const World& world = document_.world();
    if (std::ranges::any_of(sharedLayersOf(world),
                            [&](const Layer& other) { return resolved(fileOf(other)) == resolved(file); })) {
        return failure("another Layer of this world is kept in that file");
    }
    Transaction sharing(document_, "Make Shared");
    return sharing
        .attempt([&](Transaction& edit) {
            Layer& layer = *edit.settings().layerOf(space);
            layer.shared = sharingOf(layer, file);
            layer.file = assets_.pathTo(file);
        })
        .and_then(
            [&] { return writeFile(file, written(*world.settings.layerOf(space)), Replacing::anything()); })
        .map([&] {
            sharing.commit();
            note(*world.settings.layerOf(space));
        });
}

Result<> SharedFiles::makeLocal(Id space) {
    return edit(document_, "Make Local", [&](Transaction& edit) {
        Layer& layer = *edit.settings().layerOf(space);
        if (layer.isUnread()) {
            Transaction::refuse("This Layer's file could not be read, so there is nothing to copy");
        }
        layer.makeLocal();
    });
}

Result<> SharedFiles::add(const fs::path& file) {
    LayerContent content = read({.file = assets_.pathTo(file)});
    const Id space = content.layer.space;
    return editMany(document_, "Add Shared Layer", content.elements.size(),
                    [&](Transaction& edit) {
                        if (content.elements.empty()) {
                            Transaction::refuse(
                                describe(content.layer.shared->problems.back(), file.filename().string()));
                        }
                        for (Element& element : content.elements) {
                            edit.put(std::move(element));
                        }
                        insertLayer(edit, std::move(content.layer));
                    })
        .map([&] {
            note(*document_.world().settings.layerOf(space));
            document_.setActiveSpace(space);
        });
}

std::vector<fs::path> SharedFiles::conflicts() const {
    std::vector<fs::path> files;
    for (const Layer& layer : sharedLayersOf(document_.world())) {
        if (isEdited(layer) && isChangedOnDisk(layer) && isFile(fileOf(layer))) {
            files.push_back(fileOf(layer));
        }
    }
    return files;
}

void SharedFiles::settleConflict(const fs::path& file, Keeping keeping) {
    for (const Layer& layer : sharedLayersOf(document_.world())) {
        if (fileOf(layer) == file) {
            if (keeping == Keeping::Mine) {
                known_[file].onDisk = fingerprintOnDisk(file);
            } else {
                keeping == Keeping::Both ? void(makeLocal(layer.space)) : reload(layer);
            }
            return;
        }
    }
}

Result<> SharedFiles::save() {
    for (const Layer& layer : sharedLayersOf(document_.world())) {
        if (isEdited(layer)) {
            const Replacing replacing = Replacing::only(known_[fileOf(layer)].onDisk);
            if (const Result<> saved = writeFile(fileOf(layer), written(layer), replacing); !saved) {
                return failure("{}: {}", layer.file, saved.error());
            }
            note(layer);
        }
    }
    return {};
}

void SharedFiles::reloadChanged() {
    const std::vector<Layer> layers = document_.world().settings.layers;
    for (const Layer& layer : layers) {
        if (!layer.file.empty() && isChangedOnDisk(layer) && !isEdited(layer)) {
            reload(layer);
        }
    }
}

std::function<bool(const World&, const Layer&)> SharedFiles::editTest() const {
    std::map<Id, Fingerprint> hashes;
    for (const Layer& layer : sharedLayersOf(document_.world())) {
        const auto known = known_.find(fileOf(layer));
        hashes[layer.space] = known == known_.end() ? 0 : known->second.written;
    }
    return [hashes](const World& world, const Layer& layer) {
        return !layer.isUnread() && hashes.at(layer.space) != fingerprintOf(writeLayerFile(world, layer));
    };
}

std::map<Id, Fingerprint> SharedFiles::fingerprints() const {
    std::map<Id, Fingerprint> all;
    for (const Layer& layer : sharedLayersOf(document_.world())) {
        const auto known = known_.find(fileOf(layer));
        all[layer.space] = known == known_.end() ? noFile : known->second.onDisk;
    }
    return all;
}

void SharedFiles::noteEditedFrom(const Layer& layer, Fingerprint onDisk) {
    known_[fileOf(layer)].onDisk = onDisk;
}

void SharedFiles::whileMoving(const std::function<void()>& change) {
    IdSet edited;
    for (const Layer& layer : sharedLayersOf(document_.world())) {
        if (isEdited(layer)) {
            edited.insert(layer.space);
        }
    }
    change();
    for (const Layer& layer : sharedLayersOf(document_.world())) {
        if (!layer.isUnread()) {
            note(layer);
        }
        if (edited.contains(layer.space)) {
            known_.at(fileOf(layer)).written = 0;
        }
    }
}

fs::path SharedFiles::fileOf(const Layer& layer) const {
    return assets_.find(layer.file).value_or(Asset{assets_.root / layer.file}).file.lexically_normal();
}

void SharedFiles::note(const Layer& layer) {
    Known& known = known_[fileOf(layer)];
    known.onDisk = fingerprintOnDisk(fileOf(layer));
    if (!layer.isUnread()) {
        known.written = fingerprintOf(written(layer));
    }
}

bool SharedFiles::isEdited(const Layer& layer) const {
    const auto known = known_.find(fileOf(layer));
    return !layer.isUnread() &&
           (known == known_.end() || known->second.written != fingerprintOf(written(layer)));
}

bool SharedFiles::isChangedOnDisk(const Layer& layer) const {
    const auto known = known_.find(fileOf(layer));
    return known == known_.end() || known->second.onDisk != fingerprintOnDisk(fileOf(layer));
}

LayerContent SharedFiles::read(const Layer& line) const {
    LayerContent content;
    document_.runsLongWork("Reading " + line.file,
                           [&] { content = readSharedLayer(document_.world(), line, assets_); });
    return content;
}

std::string SharedFiles::written(const Layer& layer) const {
    std::string bytes;
    document_.runsLongWork("Writing " + layer.file,
                           [&] { bytes = writeLayerFile(document_.world(), layer); });
    return bytes;
}

void SharedFiles::reload(Layer line) {
    const World& world = document_.world();
    LayerContent content = read(line);
    if (content.elements.empty()) {
        // What is here stays, as when another program is half way through writing the file.
        if (line.isUnread()) {
            forEachInTree(world, world.at(line.space),
                          [&](const Element& element) { content.elements.push_back(element); });
        } else {
            return;
        }
    }
    const Layer now = content.layer;
    const Edit edit = replacing(world, line.space, std::move(content));
    document_.absorb(edit, [&](WorldSettings& earlier) {
        if (Layer* layer = earlier.layerOf(line.space)) {
            *layer = now;
        }
    });
    note(now);
}

} // namespace orb

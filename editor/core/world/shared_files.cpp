#include "editor/core/world/shared_files.h"

#include "engine/base/progress.h"
#include "engine/model/world/shared_layer.h"
#include "engine/model/world/tree.h"
#include "engine/xml/world_writer.h"

namespace orb {

namespace {

/// Returns the edit that replaces the Layer `space` and its Elements with `content`.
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

std::vector<Layer> SharedFiles::layers() const {
    std::vector<Layer> shared;
    std::ranges::copy_if(world_.settings.layers, std::back_inserter(shared),
                         [](const Layer& layer) { return !layer.file.empty(); });
    return shared;
}

fs::path SharedFiles::fileOf(const Layer& layer) const {
    return assets_.find(layer.file).value_or(Asset{assets_.root / layer.file}).file.lexically_normal();
}

bool SharedFiles::isEdited(const Layer& layer) const {
    const auto found = known.find(fileOf(layer));
    return !layer.isUnread() &&
           (found == known.end() || found->second.written != fingerprintOf(writeLayerFile(world_, layer)));
}

bool SharedFiles::isChangedOnDisk(const Layer& layer) const {
    const auto found = known.find(fileOf(layer));
    return found == known.end() || found->second.onDisk != fingerprintOnDisk(fileOf(layer));
}

std::vector<fs::path> SharedFiles::conflicts() const {
    std::vector<fs::path> files;
    for (const Layer& layer : layers()) {
        if (isChangedOnDisk(layer) && isFile(fileOf(layer)) && isEdited(layer)) {
            files.push_back(fileOf(layer));
        }
    }
    return files;
}

void SharedFiles::note(const Layer& layer) {
    KnownFile& file = known[fileOf(layer)];
    file.onDisk = fingerprintOnDisk(fileOf(layer));
    if (!layer.isUnread()) {
        file.written = fingerprintOf(writeLayerFile(world_, layer));
    }
}

void SharedFiles::noteAll() {
    for (const Layer& layer : layers()) {
        note(layer);
    }
}

Result<> SharedFiles::save() {
    for (const Layer& layer : layers()) {
        if (isEdited(layer)) {
            const std::string bytes = writeLayerFile(world_, layer);
            KnownFile& file = known[fileOf(layer)];
            passPointOfNoReturn();
            if (const Result<> saved = writeFile(fileOf(layer), bytes, Replacing::only(file.onDisk));
                !saved) {
                return failure("{}: {}", layer.file, saved.error());
            }
            file = {fingerprintOf(bytes), fingerprintOf(bytes)};
        }
    }
    return {};
}

std::optional<SharedFiles::Reloaded> SharedFiles::reload(const Layer& line) {
    LayerContent content = readSharedLayer(world_, line, assets_);
    if (content.elements.empty()) {
        // Keep the current Layer if the file is unreadable, as when another program is still writing it.
        if (!line.isUnread()) {
            return std::nullopt;
        }
        forEachInTree(world_, world_.at(line.space),
                      [&](const Element& element) { content.elements.push_back(element); });
    }
    Reloaded reloaded{content.layer};
    reloaded.edit = replacing(world_, line.space, std::move(content));
    applyEdit(world_, reloaded.edit);
    note(reloaded.layer);
    return reloaded;
}

} // namespace orb

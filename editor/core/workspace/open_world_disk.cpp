#include "editor/core/operations/prefabs.h"
#include "editor/core/operations/replace.h"
#include "editor/core/workspace/open_world.h"
#include "engine/project/area_files.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"

// The part of OpenWorld that takes in what has changed on the disk, and what was recovered from it.
namespace orb {

namespace {

/// A prefab has no Background, and is easier to see against a sky.
Reading readToEdit(const Assets& assets, std::string bytes) {
    Reading reading = readWorldIn(assets, std::move(bytes));
    readAllAreas(reading, assets.root);
    if (reading.world && reading.world->settings.isPrefab) {
        reading.world->settings.background = {0.42, 0.5, 0.6, 1};
    }
    return reading;
}

Result<> makeInto(Document& document, const std::string& label, World wanted) {
    return editMany(
        document, label, std::max(wanted.size(), document.world().size()), [&](Transaction& edit) {
            replaceWorld(edit, std::exchange(wanted, {})); // So that the freeing is part of the long work.
        });
}

} // namespace

tl::expected<std::unique_ptr<OpenWorld>, Problems>
OpenWorld::load(const fs::path& file, const Options& options, const LongWork& run) {
    Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return tl::unexpected(Problems{{.message = bytes.error()}});
    }
    const Fingerprint hash = fingerprintOf(*bytes);
    Reading reading;
    const std::string doing = "Opening " + file.filename().string();
    run(doing, [&] { reading = readToEdit({rootFolderOf(file), builtInFolder()}, std::move(*bytes)); });
    if (!reading.world) {
        return tl::unexpected(std::move(reading.problems));
    }
    auto opened = std::make_unique<OpenWorld>(std::move(*reading.world), "", options, rootFolderOf(file));
    opened->adopt(file, hash);
    run(doing, [&] { opened->document.index().prepare(); });
    return opened;
}

void OpenWorld::followDisk() {
    followOwnFile();
    sharedFiles.reloadChanged();
    followClasses();
    followPrefabs();
}

void OpenWorld::keepPrefabsCurrent() {
    if (hasUpdatedPrefabs_ && !document.isMidEdit()) {
        followPrefabs();
    }
}

Result<> OpenWorld::reload() {
    Result<std::string> bytes = readFile(file_);
    if (!bytes) {
        return tl::unexpected(bytes.error());
    }
    const Fingerprint hash = fingerprintOf(*bytes);
    Reading reading;
    document.runsLongWork("Reloading " + title_, [&] { reading = readToEdit(assets(), std::move(*bytes)); });
    if (!reading.world) {
        return tl::unexpected(
            describe(*std::ranges::find(reading.problems, Severity::Error, &Problem::severity), title_));
    }
    tools.cancel();
    return makeInto(document, "Reload", std::move(*reading.world)).map([&] {
        adopt(file_, hash);
        sharedFiles.noteAll();
        document.history().setClean();
    });
}

void OpenWorld::ignoreDisk() {
    adopt(file_, fingerprintOnDisk(file_));
    document.history().resetClean();
}

std::function<UnsavedWork()> OpenWorld::unsavedWork() const {
    UnsavedWork work{.file = file_, .root = assets().root, .title = title_, .hashOnDisk = hashOnDisk_};
    return [work = std::move(work), world = std::make_shared<World>(document.world()),
            isEdited = sharedFiles.editTest(), onDisk = sharedFiles.fingerprints()]() mutable {
        for (Layer& layer : world->settings.layers) {
            if (!layer.file.empty() && isEdited(*world, layer)) {
                work.editedLayers[toInt(layer.space)] = onDisk.at(layer.space);
                layer.makeLocal();
            }
        }
        work.text = writeWorld(*world);
        world.reset(); // So that the thread which runs this also does the freeing.
        return std::move(work);
    };
}

Result<> OpenWorld::recover(UnsavedWork work) {
    Reading reading;
    document.runsLongWork("Recovering " + work.title,
                          [&] { reading = readToEdit(assets(), std::move(work.text)); });
    if (!reading.world) {
        return tl::unexpected(describe(reading.problems.front(), work.title));
    }
    for (const auto& [space, onDisk] : work.editedLayers) {
        const Layer* shared = document.world().settings.layerOf(static_cast<Id>(space));
        Layer* layer = reading.world->settings.layerOf(static_cast<Id>(space));
        if (shared != nullptr && layer != nullptr && !shared->isUnread()) {
            std::tie(layer->file, layer->overrides, layer->shared, layer->markup) =
                std::tie(shared->file, shared->overrides, shared->shared, shared->markup);
            sharedFiles.noteEditedFrom(*layer, onDisk);
        }
    }
    return makeInto(document, "Recover", std::move(*reading.world)).map([&] {
        if (!file_.empty()) {
            adopt(file_, work.hashOnDisk);
        }
        document.history().resetClean();
    });
}

void OpenWorld::followOwnFile() {
    if (file_.empty() || play) {
        return;
    }
    if (const FileStamp stamp = FileStamp::of(file_); std::exchange(stamp_, stamp) == stamp) {
        return;
    }
    const Result<Fingerprint> hash = readFile(file_).map(fingerprintOf);
    diskNews_.clear();
    if (!hash) {
        diskNews_ = "is no longer on the disk";
        document.history().resetClean();
    } else if (*hash != hashOnDisk_ && document.isModified()) {
        diskNews_ = "has been changed on the disk, and here too";
        document.history().resetClean(); // No step of the history is what the disk holds.
    } else if (*hash != hashOnDisk_) {
        const Result<> reloaded = reload();
        diskNews_ =
            reloaded ? "" : "has been changed on the disk, and does not open now: " + reloaded.error();
        emit document.notice(reloaded ? title_ + " was changed on the disk, and has been reloaded"
                                      : reloaded.error());
    }
}

void OpenWorld::followClasses() {
    const std::shared_ptr<const Classes> classes = classesOf(assets().root);
    const WorldSettings& settings = document.world().settings;
    if (classes && settings.classes ? *classes == *settings.classes : classes == settings.classes) {
        return;
    }
    const auto amend = [&](WorldSettings& each) { each.classes = classes; };
    const auto after = std::make_shared<WorldSettings>(settings);
    amend(*after);
    document.absorb({{}, std::make_shared<const WorldSettings>(settings), after}, amend);
}

/// It is an undo step, since the history knows the old members. The file only needs saving if there are new
/// ones.
void OpenWorld::followPrefabs() {
    if (play || !hasStalePrefabs(document.world(), assets())) {
        return;
    }
    hasUpdatedPrefabs_ = true;
    const auto written = [&] {
        std::string bytes;
        document.runsLongWork("Update Prefabs: working", [&] { bytes = writeWorld(document.world()); });
        return bytes;
    };
    const std::optional<std::string> saved = document.isModified() ? std::nullopt : std::optional(written());
    if (editMany(document, "Update Prefabs", document.world().size(), refreshPrefabs) && saved &&
        *saved == written()) {
        document.history().setClean();
    }
}

} // namespace orb

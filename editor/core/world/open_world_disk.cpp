#include "editor/core/operations/elements/layers.h"
#include "editor/core/operations/elements/replace.h"
#include "editor/core/operations/prefabs/prefabs.h"
#include "editor/core/world/open_world.h"
#include "engine/platform/process.h"
#include "engine/project/area_files.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"

// The part of OpenWorld that takes in what has changed on the disk, and what was recovered from it.
namespace orb {

namespace {

/// Reads a world with all its Areas. A prefab has no Background, so it gets a sky to be seen against.
Reading readToEdit(const Assets& assets, std::string_view bytes) {
    Reading reading = readWorldIn(assets, bytes);
    readAllAreas(reading, assets.root);
    if (reading.world && reading.world->settings.isPrefab) {
        reading.world->settings.background = {0.42, 0.5, 0.6, 1};
    }
    return reading;
}

Pending<Result<>> makeInto(Document& document, const std::string& label, World wanted) {
    return edit(document, label,
                [wanted = std::move(wanted)](Transaction& edit) { replaceWorld(edit, wanted); });
}

struct WorldOnDisk {
    World world;
    Fingerprint hash;
    KnownFiles sharedFiles;
};

tl::expected<WorldOnDisk, Problems> readWorldOnDisk(const fs::path& file) {
    Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return tl::unexpected(Problems{{.message = bytes.error()}});
    }
    const ProgressScope reading(0.85);
    const Fingerprint hash = fingerprintOf(*bytes);
    const Assets assets{rootFolderOf(file), builtInFolder()};
    Reading read = readToEdit(assets, *bytes);
    if (!read.world) {
        return tl::unexpected(std::move(read.problems));
    }
    SharedFiles sharedFiles(*read.world, assets);
    sharedFiles.noteAll();
    return WorldOnDisk{std::move(*read.world), hash, std::move(sharedFiles.known)};
}

} // namespace

tl::expected<LoadedWorld, Problems> loadToEdit(const fs::path& file) {
    return readWorldOnDisk(file).map([&](WorldOnDisk read) {
        return LoadedWorld{std::move(read.world), file, read.hash, std::move(read.sharedFiles)};
    });
}

std::unique_ptr<OpenWorld> OpenWorld::blankSibling(Surroundings& surroundings, std::string title) const {
    // Through its text, the new world gets the shared Layers as their files have them, without unsaved edits.
    Reading reading = readToEdit(assets(), writeWorld(blankWorldLike(document.world())));
    auto sibling = std::make_unique<OpenWorld>(surroundings, std::move(reading.world).value_or(newWorld()),
                                               std::move(title), assets().root);
    SharedFiles files = sibling->sharedFiles();
    files.noteAll();
    sibling->knownFiles_ = std::move(files.known);
    return sibling;
}

Pending<> OpenWorld::followDisk() {
    return jobs().turn().then(document, [this]() -> Pending<> {
        if (document.isMidEdit()) {
            return {};
        }
        return followOwnFile().then(document, [this] { return followSharedLayers(); }).then(document, [this] {
            followProject();
            return followPrefabs();
        });
    });
}

Pending<> OpenWorld::keepPrefabsCurrent() {
    return jobs().turn().then(document, [this] {
        return hasUpdatedPrefabs_ && !document.isMidEdit() ? followPrefabs() : Pending<>();
    });
}

Pending<Result<>> OpenWorld::reload() {
    const auto take = [this](std::optional<Result<WorldOnDisk>> result) -> Pending<Result<>> {
        const Result<WorldOnDisk> read = orCancelled(std::move(result));
        if (!read) {
            return tl::unexpected(read.error());
        }
        tools.cancel();
        return makeInto(document, "Reload", read->world).then(document, [this, read](const Result<>& done) {
            return done.map([&] {
                adopt(file_, read->hash);
                knownFiles_ = read->sharedFiles;
                document.history().setClean();
            });
        });
    };
    return jobs().turn().then(document, [this, take] {
        const auto read = [file = file_, title = title_] {
            return readWorldOnDisk(file).map_error([&](const Problems& found) {
                return describe(*std::ranges::find(found, Severity::Error, &Problem::severity), title);
            });
        };
        return jobs().run("Reloading " + title_, read).then(document, take);
    });
}

void OpenWorld::ignoreDisk() {
    adopt(file_, fingerprintOnDisk(file_));
    document.history().resetClean();
}

std::function<UnsavedWork()> OpenWorld::unsavedWork() const {
    UnsavedWork work{.file = file_, .root = assets().root, .title = title_, .hashOnDisk = hashOnDisk_};
    return [work, files = sharedFiles()] {
        UnsavedWork made = work;
        World world = files.world();
        for (Layer& layer : world.settings.layers) {
            if (!layer.file.empty() && files.isEdited(layer)) {
                const auto known = files.known.find(files.fileOf(layer));
                made.editedLayers[toInt(layer.space)] =
                    known == files.known.end() ? noFile : known->second.onDisk;
                layer.makeLocal();
            }
        }
        made.text = writeWorld(world);
        return made;
    };
}

Pending<Result<>> OpenWorld::recover(UnsavedWork work) {
    const auto read = [text = std::move(work.text), title = work.title,
                       assets = assets()]() -> Result<SharedFiles> {
        Reading reading = readToEdit(assets, text);
        if (!reading.world) {
            return tl::unexpected(describe(reading.problems.front(), title));
        }
        SharedFiles files(std::move(*reading.world), assets);
        files.noteAll(); // The shared Layers that were not edited have just been read from their files.
        return files;
    };
    const auto take = [this, work](std::optional<Result<SharedFiles>> result) -> Pending<Result<>> {
        const Result<SharedFiles> files = orCancelled(std::move(result));
        if (!files) {
            return tl::unexpected(files.error());
        }
        World world = files->world();
        knownFiles_.insert(files->known.begin(), files->known.end());
        for (const auto& [space, onDisk] : work.editedLayers) {
            const Layer* shared = document.world().settings.layerOf(static_cast<Id>(space));
            Layer* layer = world.settings.layerOf(static_cast<Id>(space));
            if (shared != nullptr && layer != nullptr && !shared->isUnread()) {
                std::tie(layer->file, layer->overrides, layer->shared, layer->markup) =
                    std::tie(shared->file, shared->overrides, shared->shared, shared->markup);
                // The recovered edits are based on what the Layer's file held at that time.
                knownFiles_[sharedFiles().fileOf(*layer)].onDisk = onDisk;
            }
        }
        return makeInto(document, "Recover", std::move(world))
            .then(document, [this, work](const Result<>& done) {
                return done.map([&] {
                    if (!file_.empty()) {
                        adopt(file_, work.hashOnDisk);
                    }
                    document.history().resetClean();
                });
            });
    };
    return jobs().turn().then(
        document, [=, this] { return jobs().run("Recovering " + work.title, read).then(document, take); });
}

Pending<> OpenWorld::followOwnFile() {
    if (file_.empty() || play) {
        return {};
    }
    if (const FileStamp stamp = FileStamp::of(file_); std::exchange(stamp_, stamp) == stamp) {
        return {};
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
        return reload().then(document, [this](const Result<>& reloaded) {
            if (wasCancelled(reloaded)) {
                diskNews_ = "has been changed on the disk";
                return;
            }
            diskNews_ =
                reloaded ? "" : "has been changed on the disk, and does not open now: " + reloaded.error();
            emit document.notice(reloaded ? title_ + " was changed on the disk, and has been reloaded"
                                          : reloaded.error());
        });
    }
    return {};
}

void OpenWorld::followProject(bool hasMoved) {
    const WorldSettings& settings = document.world().settings;
    WorldSettings given;
    joinProject(given, assets());
    const bool keepsClasses = given.classes && settings.classes ? *given.classes == *settings.classes
                                                                : given.classes == settings.classes;
    const bool keepsTilesets = !hasMoved && settings.tilesets->agreesWith(*given.tilesets);
    const bool keepsBehaviours =
        !hasMoved && settings.behaviours && settings.behaviours->agreesWith(*given.behaviours);
    if (keepsClasses && keepsTilesets && keepsBehaviours && given.isPixelArt == settings.isPixelArt) {
        return;
    }
    given.tilesets = keepsTilesets ? settings.tilesets : given.tilesets;
    given.behaviours = keepsBehaviours ? settings.behaviours : given.behaviours;
    const auto amend = [&](WorldSettings& each) {
        std::tie(each.classes, each.tilesets, each.behaviours, each.isPixelArt) =
            std::tie(given.classes, given.tilesets, given.behaviours, given.isPixelArt);
    };
    const auto after = std::make_shared<WorldSettings>(settings);
    amend(*after);
    document.applyExternalEdit({{}, std::make_shared<const WorldSettings>(settings), after}, amend);
}

/// The update is an undo step, since the history refers to the old members. The world only needs saving
/// afterwards if its file would differ, as with new members.
Pending<> OpenWorld::followPrefabs() {
    if (play || !hasStalePrefabs(document.world(), assets())) {
        return {};
    }
    hasUpdatedPrefabs_ = true;
    const std::string label = "Update Prefabs";
    const std::optional<World> saved = document.isModified() ? std::nullopt : std::optional(document.world());
    return edit(document, label, refreshPrefabs).then(document, [=, this](const Result<>& done) -> Pending<> {
        if (!done || !saved) {
            return {};
        }
        return jobs()
            .run(label, [saved, now = document.world()] { return writeWorld(*saved) == writeWorld(now); })
            .then(document, [this](std::optional<bool> isFileCurrent) {
                if (isFileCurrent.value_or(false)) {
                    document.history().setClean();
                }
            });
    });
}

} // namespace orb

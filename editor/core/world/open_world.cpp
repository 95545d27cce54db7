#include "editor/core/world/open_world.h"

#include "engine/model/world/tree.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"

namespace orb {

namespace {

int nextSerial() {
    static int last = 0;
    return ++last;
}

/// A world that was not read from a file has not met its project yet.
MeasuredWorld joinedTo(const fs::path& root, MeasuredWorld measured) {
    if (!measured.world.settings.tilesets) {
        joinProject(measured.world.settings, {root, builtInFolder()});
    }
    return measured;
}

/// Fails if `map` would change a path in a shared Layer, since such paths are not this world's to change.
Result<> checkMovable(const World& world, const PathMap& map) {
    for (const Layer& layer :
         world.settings.layers | std::views::filter([](const Layer& each) { return !each.file.empty(); })) {
        bool hasOwnPaths = false;
        forEachInTree(world, world.at(layer.space), [&](const Element& element) {
            hasOwnPaths = hasOwnPaths || withPathsMapped(element, map);
        });
        if (hasOwnPaths) {
            return failure("from there, the shared Layer {} would not find its images. Save within the "
                           "project, or use Layer > Make Local first",
                           layer.file);
        }
    }
    return {};
}

/// Returns the fingerprint of the written file. `map` is null if the paths stay as they are.
Result<Fingerprint> saveWorld(SharedFiles& sharedFiles, const PathMap& map, const fs::path& target,
                              Replacing replacing) {
    World world = sharedFiles.world();
    if (map) {
        if (const Result<> movable = checkMovable(world, map); !movable) {
            return tl::unexpected(movable.error());
        }
        mapPaths(world, map);
    }
    const std::string bytes = writeWorld(world);
    if (bytes.size() > largestFile) {
        return failure("it would be over the limit of {} MB, and could not be opened again",
                       largestFile >> 20);
    }
    return sharedFiles.save()
        .and_then([&] {
            passPointOfNoReturn();
            return writeFile(target, bytes, replacing);
        })
        .map([&] { return fingerprintOf(bytes); });
}

} // namespace

OpenWorld::OpenWorld(Surroundings& surroundings, MeasuredWorld world, std::string title, fs::path root)
    : document(surroundings.jobs, joinedTo(root, std::move(world)),
               static_cast<unsigned>(surroundings.seeds())),
      tools(document, surroundings.options), title_(std::move(title)), serial_(nextSerial()) {
    document.assets = {std::move(root), builtInFolder()};
}

OpenWorld::OpenWorld(Surroundings& surroundings, LoadedWorld loaded)
    : OpenWorld(surroundings, std::move(loaded.world), "") {
    adopt(loaded.file, loaded.hash);
    knownFiles_ = std::move(loaded.sharedFiles);
}

bool OpenWorld::hasOwnFolder() const {
    return !file_.empty() || isInProject();
}

std::optional<fs::path> OpenWorld::findChangedOnDisk() const {
    const bool isChanged = !file_.empty() && !Replacing::only(hashOnDisk_).allows(file_);
    const std::vector<fs::path> changed = isChanged ? std::vector{file_} : sharedFiles().conflicts();
    return changed.empty() ? std::nullopt : std::optional(changed.front());
}

void OpenWorld::follow(const AssetMove& move, bool wasChangedOnDisk) {
    if (!file_.empty()) {
        const fs::path file = move.placeOf(locatedFile(file_));
        adopt(file, wasChangedOnDisk ? hashOnDisk_ : fingerprintOnDisk(file));
    }
    const SharedFiles before = sharedFiles();
    IdSet edited;
    for (const Layer& layer : before.layers()) {
        if (before.isEdited(layer)) {
            edited.insert(layer.space);
        }
    }
    document.rename(move.renaming);
    SharedFiles after = sharedFiles();
    for (const Layer& layer : after.layers()) {
        if (!layer.isUnread()) {
            after.note(layer);
        }
        if (edited.contains(layer.space)) {
            after.known.at(after.fileOf(layer)).written = noFile;
        }
    }
    knownFiles_ = std::move(after.known);
}

Pending<Result<>> OpenWorld::saveAs(const fs::path& target) {
    struct Saved {
        Result<Fingerprint> hash;
        KnownFiles sharedFiles; ///< Shared Layers may be saved even if the world was not.
    };

    return jobs().turn().then(document, [this, target] {
        document.interrupt();
        const Assets there{rootFolderOf(target), assets().builtIn};
        const PathMap map = there != assets() ? rebasing(assets(), there) : nullptr;
        const Replacing replacing = isKeptIn(target) ? Replacing::only(hashOnDisk_) : Replacing::anything();
        const auto save = [=, files = sharedFiles()]() mutable {
            const Result<Fingerprint> hash = saveWorld(files, map, target, replacing);
            return Saved{hash, files.known};
        };
        return jobs()
            .run("Saving " + target.filename().string(), save)
            .then(document, [this, map, target](std::optional<Saved> saved) -> Result<> {
                if (!saved) {
                    return orCancelled<void>({});
                }
                knownFiles_ = std::move(saved->sharedFiles);
                return saved->hash.map([&](Fingerprint hash) {
                    if (map) {
                        document.mapPaths(map);
                    }
                    adopt(target, hash);
                    followProject(map != nullptr);
                    document.history().setClean();
                });
            });
    });
}

bool OpenWorld::isInProject() const {
    return !document.assets.root.empty() && isFile(document.assets.root / projectFileName);
}

void OpenWorld::detach() {
    file_.clear();
}

void OpenWorld::adopt(const fs::path& file, Fingerprint hash) {
    file_ = locatedFile(file);
    title_ = file.filename().string();
    document.assets.root = rootFolderOf(file);
    hashOnDisk_ = hash;
    stamp_.reset();
    diskNews_.clear();
}

} // namespace orb

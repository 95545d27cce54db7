#include "editor/core/workspace/open_world.h"

#include "engine/model/tree.h"
#include "engine/project/image_header.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"

#include <atomic>

namespace orb {

namespace {

int nextSerial() {
    static std::atomic<int> last = 0;
    return ++last;
}

} // namespace

OpenWorld::OpenWorld(World world, std::string title, const Options& options, fs::path root)
    : document(std::move(world)), tools(document, options), sharedFiles(document, document.assets),
      title_(std::move(title)), serial_(nextSerial()) {
    document.assets = {std::move(root), builtInFolder()};
    sharedFiles.noteAll();
    document.measureImage = [this](const std::string& path) {
        const ImageSize size =
            readImageSize(document.assets.find(path).value_or(Asset{}).file).value_or(ImageSize{});
        return Vec2{static_cast<double>(size.width), static_cast<double>(size.height)};
    };
}

bool OpenWorld::hasOwnFolder() const {
    return !document.assets.root.empty() &&
           (!file_.empty() || isFile(document.assets.root / projectFileName));
}

std::optional<fs::path> OpenWorld::findChangedOnDisk() const {
    const bool isChanged = !file_.empty() && !Replacing::only(hashOnDisk_).allows(file_);
    const std::vector<fs::path> changed = isChanged ? std::vector{file_} : sharedFiles.conflicts();
    return changed.empty() ? std::nullopt : std::optional(changed.front());
}

void OpenWorld::follow(const AssetMove& move, bool wasChangedOnDisk) {
    if (!file_.empty()) {
        const fs::path file = move.placeOf(locatedFile(file_));
        adopt(file, wasChangedOnDisk ? hashOnDisk_ : fingerprintOnDisk(file));
    }
    sharedFiles.whileMoving([&] { document.rename(move.renaming); });
}

Result<> OpenWorld::saveAs(const fs::path& target, const LongWork& run) {
    document.interrupt();
    const Assets there{rootFolderOf(target), document.assets.builtIn};
    const PathMap map = rebasing(document.assets, there);
    std::optional<World> moved;
    if (there != document.assets) {
        if (Result<> movable = checkMovable(map); !movable) {
            return movable;
        }
        mapPaths(moved.emplace(document.world()), map);
    }
    std::string bytes;
    run("Saving " + target.filename().string(),
        [&] { bytes = writeWorld(moved ? *moved : document.world()); });
    if (bytes.size() > limits::fileBytes) {
        return failure("it would be over the limit of {} MB, and could not be opened again",
                       limits::fileBytes >> 20);
    }
    const Replacing replacing = isKeptIn(target) ? Replacing::only(hashOnDisk_) : Replacing::anything();
    return sharedFiles.save().and_then([&] { return writeFile(target, bytes, replacing); }).map([&] {
        if (moved) {
            document.mapPaths(map);
        }
        adopt(target, fingerprintOf(bytes));
        document.history().setClean();
    });
}

/// The paths in a shared Layer are relative to the world's root, and are not this world's to change.
Result<> OpenWorld::checkMovable(const PathMap& map) const {
    const World& world = document.world();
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

bool OpenWorld::isInProject() const {
    return !file_.empty() && isFile(document.assets.root / projectFileName);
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

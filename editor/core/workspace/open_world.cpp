#include "editor/core/workspace/open_world.h"

#include "editor/core/document/transaction.h"
#include "engine/check/check.h"
#include "engine/pack/export.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"

namespace orb {

namespace {

constexpr std::hash<std::string> hashOf;

} // namespace

OpenWorld::OpenWorld(World world, std::string title, const Options& options)
    : document(std::move(world)), tools(document, options), title_(std::move(title)),
      assets_{.builtIn = builtInFolder()} {
}

tl::expected<std::unique_ptr<OpenWorld>, Problems> OpenWorld::load(const fs::path& file,
                                                                   const Options& options) {
    Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return tl::unexpected(Problems{{.message = bytes.error()}});
    }
    const std::size_t hash = hashOf(*bytes);
    Reading reading = readWorld(std::move(*bytes));
    if (!reading.world) {
        return tl::unexpected(std::move(reading.problems));
    }
    auto opened = std::make_unique<OpenWorld>(std::move(*reading.world), "", options);
    opened->adopt(file, hash);
    return opened;
}

bool OpenWorld::isChangedOnDisk() const {
    return !file_.empty() && readFile(file_).map(hashOf).value_or(hashOnDisk_) != hashOnDisk_;
}

Result<> OpenWorld::saveAs(const fs::path& target) {
    const PathChanges changes =
        changesForMove(document.world(), assets_, {rootFolderOf(target), assets_.builtIn});
    Transaction rebasing(document, "Update Paths");
    Result<> done = rebasing.attempt([&](Transaction& edit) {
        if (changes.empty()) {
            return;
        }
        for (Element& element : withPathsChanged(edit.world(), changes)) {
            edit.put(std::move(element));
        }
    });
    const std::string bytes = writeWorld(document.world());
    if (bytes.size() > limits::fileBytes) {
        return failure("it would be over the limit of {} MB, and could not be opened again",
                       limits::fileBytes >> 20);
    }
    done = done.and_then([&] { return writeFile(target, bytes); });
    if (done) {
        adopt(target, hashOf(bytes));
        rebasing.commit();
        document.history().setClean();
    }
    return done;
}

Result<> OpenWorld::exportTo(const fs::path& folder) {
    problems = checkWorld(document.world(), assets_);
    if (hasErrors(problems)) {
        return failure("the world has errors, which Problems lists");
    }
    const fs::path name = file_.empty() ? fs::path(title_) : file_;
    return exportGame(shipmentOf(document.world(), name, assets_), folder).map([&] {
        exportFolder = folder;
    });
}

void OpenWorld::detach() {
    file_.clear();
}

void OpenWorld::adopt(const fs::path& file, std::size_t hash) {
    std::error_code ignored;
    file_ = fs::absolute(file, ignored);
    title_ = file.filename().string();
    assets_.root = rootFolderOf(file);
    hashOnDisk_ = hash;
}

} // namespace orb

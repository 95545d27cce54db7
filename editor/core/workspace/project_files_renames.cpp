#include "editor/core/workspace/project_files.h"
#include "editor/core/world/file_watcher.h"

#include <fmt/format.h>

// The part of ProjectFiles that renames things throughout a project.
namespace orb {

namespace {

/// The end of a sentence that tells of a rename.
std::string reachOf(const ProjectRewrite& rewrite) {
    if (!rewrite.manualFixes.empty()) {
        return fmt::format(", but {}", fmt::join(rewrite.manualFixes, ", and "));
    }
    return rewrite.rewritten.empty() ? "" : ", and all that uses it is updated";
}

} // namespace

Pending<Result<>> ProjectFiles::moveAsset(const fs::path& from, const fs::path& to) {
    const bool isRename = from.parent_path() == to.parent_path();
    FileWatcher::letGoOf(from);
    return rewriteProject((isRename ? "Renaming " : "Moving ") + from.filename().string(),
                          [from, to](const fs::path& root) { return orb::moveAsset(root, from, to); })
        .then(*this, [this, isRename, to](const Result<AssetMove>& move) -> Result<> {
            if (!move) {
                emit notice(fmt::format("Not {}: {}", isRename ? "renamed" : "moved", move.error()));
                return tl::unexpected(move.error());
            }
            emit assetMoved(*move);
            emit notice(
                fmt::format("It is now {}{}", pathFrom(tabs_.current().assets().root, to), reachOf(*move)));
            return {};
        });
}

Pending<Result<>> ProjectFiles::changeClasses(const Classes& seen, const Classes& classes,
                                              const std::map<std::string, ClassRename>& renames) {
    const auto change = [seen, classes, renames](const fs::path& root) {
        return orb::changeClasses(root, seen, classes, renames).map([](ProjectRewrite done) {
            return AssetMove{std::move(done)};
        });
    };
    return rewriteProject("Saving the Classes", change).then(*this, [this](const Result<AssetMove>& changed) {
        return changed.map([&](const AssetMove& done) {
            emit notice(done.rewritten.size() > 1 || !done.manualFixes.empty()
                            ? "The change to the Classes is saved" + reachOf(done)
                            : "The Classes are saved");
        });
    });
}

Pending<Result<AssetMove>>
ProjectFiles::rewriteProject(const std::string& label,
                             const std::function<Result<AssetMove>(const fs::path& root)>& rewrite) {
    const fs::path root = tabs_.current().assets().root;
    const auto followDisk = [this, root](std::size_t index) {
        const bool isAffected = index < tabs_.all().size() && tabs_.all()[index]->assets().root == root;
        return (isAffected ? tabs_.all()[index]->followSharedLayers() : Pending<>()).then(*this, [] {
            return true;
        });
    };
    const auto rewriteAndFollow = [=, this]() -> Pending<Result<AssetMove>> {
        std::map<int, bool> wasChangedOnDisk; // By the serial of each world in the project.
        for (const auto& world : tabs_.all()) {
            if (world->assets().root != root) {
                continue;
            }
            if (const std::vector<fs::path> conflicts = world->sharedFiles().conflicts();
                !conflicts.empty()) {
                return failure("save {} first, since {} has changed on the disk", world->title(),
                               conflicts.front().filename().string());
            }
            wasChangedOnDisk[world->serial()] = world->findChangedOnDisk().has_value();
        }
        return jobs_.run(label, [rewrite, root] { return rewrite(root); })
            .then(*this, [this, wasChangedOnDisk](std::optional<Result<AssetMove>> result) {
                return orCancelled(std::move(result)).map([&](AssetMove done) {
                    for (const auto& world : tabs_.all()) {
                        if (wasChangedOnDisk.contains(world->serial())) {
                            world->follow(done, wasChangedOnDisk.at(world->serial()));
                        }
                    }
                    reloadAssets();
                    tabs_.noteTitles();
                    return done;
                });
            });
    };
    return scripts_.save().then(*this, [=, this](bool areScriptsSafe) -> Pending<Result<AssetMove>> {
        if (!areScriptsSafe) {
            return failure("a script could not be saved");
        }
        tabs_.quietCurrent();
        return forEachInTurn(*this, tabs_.all().size(), followDisk)
            .then(*this, [this] { return jobs_.turn(); })
            .then(*this, rewriteAndFollow);
    });
}

} // namespace orb

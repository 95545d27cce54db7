#include "editor/core/workspace/workspace.h"

#include <fmt/format.h>

// The part of Workspace that renames things throughout a project.
namespace orb {

namespace {

/// The end of a sentence that tells of a rename.
std::string reachOf(const ProjectRewrite& rewrite) {
    if (!rewrite.undone.empty()) {
        return fmt::format(", but {}", fmt::join(rewrite.undone, ", and "));
    }
    return rewrite.rewritten.empty() ? "" : ", and all that uses it is updated";
}

} // namespace

Result<> Workspace::moveAsset(const fs::path& from, const fs::path& to) {
    const Result<AssetMove> move =
        rewriteProject([&](const fs::path& root) { return orb::moveAsset(root, from, to); });
    if (!move) {
        emit notice(fmt::format("Not {}: {}", from.parent_path() == to.parent_path() ? "renamed" : "moved",
                                move.error()));
        return tl::unexpected(move.error());
    }
    emit assetMoved(*move);
    emit notice(fmt::format("It is now {}{}", to.lexically_relative(current().assets().root).string(),
                            reachOf(*move)));
    return {};
}

Result<> Workspace::changeClasses(const Classes& seen, const Classes& classes,
                                  const std::map<std::string, ClassRename>& renames) {
    const auto change = [&](const fs::path& root) {
        return orb::changeClasses(root, seen, classes, renames).map([](ProjectRewrite done) {
            return AssetMove{std::move(done)};
        });
    };
    return rewriteProject(change).map([&](const AssetMove& done) {
        emit notice(done.rewritten.size() > 1 || !done.undone.empty()
                        ? "The change to the Classes is saved" + reachOf(done)
                        : "The Classes are saved");
    });
}

Result<AssetMove>
Workspace::rewriteProject(const std::function<Result<AssetMove>(const fs::path& root)>& rewrite) {
    if (!saveScripts()) {
        return failure("a script could not be saved");
    }
    const fs::path root = current().assets().root;
    std::vector<std::pair<OpenWorld*, bool>> affected;
    leaveCurrent();
    for (const auto& world : worlds_) {
        if (world->assets().root == root) {
            world->sharedFiles.reloadChanged();
            if (const std::vector<fs::path> conflicts = world->sharedFiles.conflicts(); !conflicts.empty()) {
                return failure("save {} first, since {} has changed on the disk", world->title(),
                               conflicts.front().filename().string());
            }
            affected.emplace_back(world.get(), world->findChangedOnDisk().has_value());
        }
    }
    return rewrite(root).map([&](AssetMove done) {
        for (const auto& [world, wasChangedOnDisk] : affected) {
            world->follow(done, wasChangedOnDisk);
        }
        reloadAssets();
        emit tabsChanged();
        return done;
    });
}

} // namespace orb

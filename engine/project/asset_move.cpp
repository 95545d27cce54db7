#include "engine/project/asset_move.h"

#include "engine/base/progress.h"
#include "engine/model/values/text.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/registry.h"
#include "engine/project/tileset_files.h"

namespace orb {

namespace {

Result<> checkMove(const fs::path& root, const fs::path& from, const fs::path& to) {
    const auto holds = [&](std::string_view path) {
        return pathWithin(from, root / path) || from == root / path;
    };
    const auto kindOf = [](const fs::path& file) {
        return std::pair(file.string().ends_with(worldSuffix), file.string().ends_with(layerSuffix));
    };
    std::error_code error;
    if (!pathWithin(root, from) || !pathWithin(root, to) || from == root) {
        return failure("only what is in the project can be moved, and only within it");
    }
    if (findUnwritable(to.string()) || to.generic_string().find('\\') != std::string::npos ||
        trimmed(to.filename().string()) != to.filename().string()) {
        return failure("a world could not hold that name");
    }
    // Where case is ignored, a name that differs only in case leads to the file itself.
    const bool onlyChangesCase = !existsAsSpelled(to) && resolved(to) == resolved(from);
    if (!onlyChangesCase && fs::exists(fs::symlink_status(to, error))) {
        return failure("{} already exists", to.filename().string());
    }
    if (pathWithin(from, to)) {
        return failure("a folder cannot be moved into itself");
    }
    for (const std::string_view fixed : {projectFileName, shaderRegistryPath, fontRegistryPath}) {
        if (holds(fixed) && isFile(root / fixed)) {
            return failure("{} must stay where it is", fixed);
        }
    }
    if (kindOf(from) != kindOf(to) ||
        from.string().ends_with(prefabSuffix) != to.string().ends_with(prefabSuffix)) {
        return failure(
            "the names of worlds end in {}, those of shared Layers in {}, and those of prefabs in {}",
            worldSuffix, layerSuffix, prefabSuffix);
    }
    const bool isTileset = from.string().ends_with(tilesetSuffix);
    if (isTileset != to.string().ends_with(tilesetSuffix)) {
        return failure("the names of tilesets, and no others, end in {}", tilesetSuffix);
    }
    if ((kindOf(from).first || isTileset) && from.parent_path() != to.parent_path() &&
        !isFile(root / projectFileName)) {
        return failure("outside a project, its paths are relative to its own folder");
    }
    return {};
}

bool isFileAsSpelled(const fs::path& file) {
    return findIgnoringCase({}, file) == file;
}

/// The map is called after the move, so a path that still leads to a file was not affected.
PathMap mapFor(const fs::path& root, const fs::path& from, const fs::path& to) {
    return cached([=](const std::string& path) {
        const std::string whole = (root / path).lexically_normal().generic_string();
        const std::size_t length = from.generic_string().size();
        const bool isWithin =
            equalsIgnoringCase(std::string_view(whole).substr(0, length), from.generic_string()) &&
            (whole.size() == length || whole[length] == '/');
        const fs::path moved = isWithin ? to.generic_string() + whole.substr(length) : "";
        const bool hasMoved = path.ends_with('/')
                                  ? !existsAsSpelled(fs::path(whole).parent_path()) && isFolder(moved)
                                  : isWithin && !isFileAsSpelled(whole) && findIgnoringCase({}, moved);
        return hasMoved ? moved.lexically_relative(root).generic_string() : path;
    });
}

} // namespace

fs::path AssetMove::placeOf(const fs::path& file) const {
    if (file == from) {
        return to;
    }
    const std::optional<fs::path> within = pathWithin(from, file);
    return within ? to / *within : file;
}

Result<AssetMove> moveAsset(const fs::path& root, const fs::path& from, const fs::path& to) {
    AssetMove move{{}, from.lexically_normal(), to.lexically_normal()};
    if (const Result<> allowed = checkMove(root, move.from, move.to); !allowed) {
        return tl::unexpected(allowed.error());
    }
    std::error_code error;
    fs::create_directories(move.to.parent_path(), error);
    if (const Result<> moved = renameEntry(move.from, move.to); !moved) {
        return tl::unexpected(moved.error());
    }

    Result<ProjectRewrite> done;
    try {
        done = rewriteProject(root, {mapFor(root, move.from, move.to)});
    } catch (const Cancelled& cancelled) {
        done = failure("{}", cancelled.what());
    }
    if (!done) {
        renameEntry(move.to, move.from);
        return tl::unexpected(done.error());
    }
    return AssetMove{std::move(*done), move.from, move.to};
}

} // namespace orb

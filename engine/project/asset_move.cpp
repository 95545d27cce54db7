#include "engine/project/asset_move.h"

#include "engine/model/text.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/registry.h"

namespace orb {

namespace {

struct Rewrite {
    fs::path file;
    std::string before;
    std::string after;
};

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
    if (findUnwritable(to.string()) || to.string().find('\\') != std::string::npos ||
        trimmed(to.filename().string()) != to.filename().string()) {
        return failure("a world could not hold that name");
    }
    if (fs::exists(fs::symlink_status(to, error))) {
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
    if (kindOf(from).first && from.parent_path() != to.parent_path() && !isFile(root / projectFileName)) {
        return failure("outside a project, a world's paths are relative to its own folder");
    }
    return {};
}

/// Asked once the move is made, so a path that still leads to a file was not affected.
PathMap mapFor(const fs::path& root, const fs::path& from, const fs::path& to) {
    return cached([=](const std::string& path) {
        const std::string whole = (root / path).lexically_normal().string();
        const std::size_t length = from.string().size();
        const bool isWithin = equalsIgnoringCase(std::string_view(whole).substr(0, length), from.string()) &&
                              (whole.size() == length || whole[length] == '/');
        const fs::path moved = isWithin ? to.string() + whole.substr(length) : "";
        return isWithin && !isFile(whole) && findIgnoringCase({}, moved)
                   ? moved.lexically_relative(root).generic_string()
                   : path;
    });
}

std::string withRegistryMapped(const std::string& xml, std::string_view registry, const PathMap& map) {
    const fs::path folder = fs::path(registry).parent_path();
    return withAttributesMapped(xml, "File", [&](const std::string& file) {
        const std::string beside = (folder / file).lexically_normal().generic_string();
        return map(beside) != beside ? fs::path(map(beside)).lexically_relative(folder).generic_string()
                                     : map(file);
    });
}

/// In place, so that a file which was typed by hand keeps its form, and one with errors is mended too.
std::string withWorldMapped(const std::string& xml, const PathMap& map) {
    return withAttributesMapped(withAttributesMapped(xml, "Texture", map), "File", map);
}

Result<std::vector<Rewrite>> rewritesFor(const fs::path& root, const PathMap& map) {
    std::vector<Rewrite> rewrites;
    const bool isProject = isFile(root / projectFileName);
    for (const fs::path& file : browsableContentsOf(root)) {
        const std::string path = file.lexically_relative(root).generic_string();
        const bool isRegistry = path == shaderRegistryPath || path == fontRegistryPath;
        const bool isWorld = path.ends_with(worldSuffix) && (isProject || file.parent_path() == root);
        if (!isFile(file) || !(isRegistry || isWorld || path.ends_with(layerSuffix) ||
                               path.ends_with(prefabSuffix) || path == projectFileName)) {
            continue;
        }
        const Result<std::string> before = readFile(file);
        if (!before) {
            return failure("{}: {}", path, before.error());
        }
        std::string after =
            isRegistry ? withRegistryMapped(*before, path, map)
            : path == projectFileName
                ? withAttributesMapped(withAttributesMapped(*before, "Start", map), "Path", map)
                : withWorldMapped(*before, map);
        if (after != *before) {
            rewrites.push_back({file, *before, std::move(after)});
        }
    }
    return rewrites;
}

Result<> writeAll(const std::vector<Rewrite>& rewrites) {
    for (std::size_t i = 0; i < rewrites.size(); ++i) {
        if (const Result<> written = writeFile(rewrites[i].file, rewrites[i].after); !written) {
            for (const Rewrite& done : std::span(rewrites).first(i)) {
                writeFile(done.file, done.before);
            }
            return failure("{}: {}", rewrites[i].file.filename().string(), written.error());
        }
    }
    return {};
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
    AssetMove move{from.lexically_normal(), to.lexically_normal()};
    if (const Result<> allowed = checkMove(root, move.from, move.to); !allowed) {
        return tl::unexpected(allowed.error());
    }
    std::error_code error;
    fs::create_directories(move.to.parent_path(), error);
    fs::rename(move.from, move.to, error);
    if (error) {
        return failure("{}", error.message());
    }

    move.map = mapFor(root, move.from, move.to);
    const Result<> done = rewritesFor(root, move.map).and_then([&](const std::vector<Rewrite>& rewrites) {
        std::ranges::transform(rewrites, std::back_inserter(move.rewritten), &Rewrite::file);
        return writeAll(rewrites);
    });
    if (!done) {
        fs::rename(move.to, move.from, error);
        return tl::unexpected(done.error());
    }
    return move;
}

} // namespace orb

#include "engine/project/project.h"

#include "engine/project/assets.h"

namespace orb {

fs::path rootFolderOf(const fs::path& worldFile) {
    fs::path own = resolved(worldFile).parent_path();
    for (fs::path folder = own;; folder = folder.parent_path()) {
        if (isFile(folder / projectFileName)) {
            return folder;
        }
        if (folder == folder.parent_path()) {
            return own;
        }
    }
}

fs::path projectFolderOf(const fs::path& given) {
    if (given.filename() == projectFileName) {
        return given.has_parent_path() ? given.parent_path() : ".";
    }
    return isFolder(given) ? given : fs::path();
}

tl::expected<ProjectFile, Problem> loadProjectFile(const fs::path& folder) {
    Result<std::string> bytes = readFile(folder / projectFileName);
    if (!bytes) {
        return tl::unexpected(Problem{.message = bytes.error()});
    }
    return readProjectFile(std::move(*bytes));
}

bool isGameFolder(const fs::path& folder) {
    return loadProjectFile(folder).value_or(ProjectFile{}).isGame;
}

tl::expected<fs::path, Problem> startWorldOf(const fs::path& given) {
    const fs::path folder = projectFolderOf(given);
    if (folder.empty()) {
        return given;
    }
    return loadProjectFile(folder).and_then(
        [&](const ProjectFile& project) -> tl::expected<fs::path, Problem> {
            if (const std::optional<fs::path> start = findIgnoringCase(folder, project.start)) {
                return *start;
            }
            return tl::unexpected(Problem{.path = "Project/@Start",
                                          .message = fmt::format("there is no world \"{}\"", project.start)});
        });
}

std::vector<fs::path> worldsIn(const fs::path& folder) {
    std::vector<fs::path> worlds;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.') || isFile(entry->path() / projectFileName)) {
            entry.disable_recursion_pending();
        } else if (name.ends_with(worldSuffix) && isFile(entry->path())) {
            worlds.push_back(entry->path());
        }
    }
    std::ranges::sort(worlds);
    return worlds;
}

Reading loadWorld(const fs::path& file) {
    Result<std::string> bytes = readFile(file);
    return bytes ? readWorld(std::move(*bytes)) : Reading{.problems = {{.message = bytes.error()}}};
}

} // namespace orb

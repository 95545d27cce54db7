#include "engine/project/project.h"

#include "engine/model/text.h"
#include "engine/project/area_files.h"
#include "engine/project/prefabs.h"
#include "engine/project/shared_layers.h"
#include "engine/xml/registry_file.h"

#include <deque>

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

std::vector<fs::path> contentsOf(const fs::path& folder, std::size_t most) {
    std::vector<fs::path> found;
    std::deque<fs::path> waiting{folder}; // Breadth first, so that a cut drops only what lies deepest.
    for (; !waiting.empty() && found.size() < most; waiting.pop_front()) {
        std::error_code error;
        for (fs::directory_iterator entry(waiting.front(), error);
             entry != fs::directory_iterator() && found.size() < most; entry.increment(error)) {
            std::error_code ignored;
            const bool isInner = entry->is_directory(ignored);
            if (entry->path().filename().string().starts_with('.') ||
                (isInner && isFile(entry->path() / projectFileName))) {
                continue;
            }
            found.push_back(entry->path());
            if (isInner && !entry->is_symlink(ignored)) {
                waiting.push_back(entry->path());
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

std::vector<fs::path> browsableContentsOf(const fs::path& folder) {
    return contentsOf(folder, isFile(folder / projectFileName) ? SIZE_MAX : 5000);
}

std::vector<fs::path> worldsIn(const fs::path& folder) {
    std::vector<fs::path> worlds = contentsOf(folder);
    std::erase_if(
        worlds, [](const fs::path& path) { return !path.string().ends_with(worldSuffix) || !isFile(path); });
    return worlds;
}

Reading loadWorld(const fs::path& file) {
    Reading reading = loadWorldToPlay(file);
    readAllAreas(reading, rootFolderOf(file));
    return reading;
}

Reading loadWorldToPlay(const fs::path& file) {
    Result<std::string> bytes = readFile(file);
    return bytes ? readWorldIn({rootFolderOf(file), builtInFolder()}, std::move(*bytes))
                 : Reading{.problems = {{.message = bytes.error()}}};
}

Reading readWorldIn(const Assets& assets, std::string bytes) {
    Reading reading = readWorld(std::move(bytes), prefabsIn(assets));
    if (reading.world) {
        readSharedLayers(*reading.world, assets);
        reading.world->settings.classes = classesOf(assets.root);
    }
    return reading;
}

std::shared_ptr<const Classes> classesOf(const fs::path& root) {
    Classes classes = root.empty() ? Classes() : loadProjectFile(root).value_or(ProjectFile{}).classes;
    return classes.empty() ? nullptr : std::make_shared<const Classes>(std::move(classes));
}

Result<> setClasses(const fs::path& root, const Classes& classes) {
    return readFile(root / projectFileName).and_then([&](const std::string& before) -> Result<> {
        const auto after = readProjectFile(before).map(
            [&](const ProjectFile& /*project*/) { return withClasses(before, classes); });
        if (const auto checked = after.and_then(readProjectFile); !checked) {
            return tl::unexpected(describe(checked.error(), projectFileName));
        }
        return writeFile(root / projectFileName, *after);
    });
}

Result<> setStartWorld(const fs::path& folder, const fs::path& world) {
    std::string start = world.lexically_relative(folder).generic_string();
    return readFile(folder / projectFileName).and_then([&](const std::string& before) -> Result<> {
        const std::string after =
            withAttributesMapped(before, "Start", [&](const std::string& /*old*/) { return start; });
        if (readProjectFile(after).value_or(ProjectFile{}).start != start) {
            return failure("{} has errors, or no Start", projectFileName);
        }
        return writeFile(folder / projectFileName, after);
    });
}

Result<fs::path> copyProject(const fs::path& source, const fs::path& folder, const std::string& name) {
    std::error_code error;
    if (fs::exists(folder, error) && !(isFolder(folder) && fs::is_empty(folder, error))) {
        return failure("{} is not a new or empty folder", folder.string());
    }
    tl::expected<ProjectFile, Problem> project = loadProjectFile(source);
    if (!project) {
        return failure("{}: {}", (source / projectFileName).string(), project.error().message);
    }
    project->name = findUnwritable(name) ? "" : name;
    // File by file, so that the copies can be written to even where the installed ones cannot.
    for (const fs::path& path : contentsOf(source)) {
        const fs::path copy = folder / path.lexically_relative(source);
        fs::create_directories(isFolder(path) ? copy : copy.parent_path(), error);
        if (error) {
            return failure("cannot make {}: {}", folder.string(), error.message());
        }
        const Result<std::string> bytes =
            path.filename() == projectFileName ? writeProjectFile(*project) : readFile(path);
        const Result<> written =
            isFolder(path) ? Result<>()
                           : bytes.and_then([&](const std::string& text) { return writeFile(copy, text); });
        if (!written) {
            return failure("{}: {}", copy.string(), written.error());
        }
    }
    constexpr std::string_view mergeRules =
        "*.world.xml merge=orbsmith\n*.layer.xml merge=orbsmith\n*.prefab.xml merge=orbsmith\n";
    return writeFile(folder / ".gitattributes", mergeRules).map([&] { return folder / project->start; });
}

} // namespace orb

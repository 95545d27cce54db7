#include "engine/project/project.h"

#include "engine/model/values/text.h"
#include "engine/platform/process.h"
#include "engine/project/area_files.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/merge_rules.h"
#include "engine/project/prefabs.h"
#include "engine/project/shared_layers.h"
#include "engine/project/tileset_files.h"
#include "engine/xml/patch.h"

#include <deque>

namespace orb {

namespace {

/// Makes `path` absolute without resolving links, not even links in the working folder.
fs::path spelledOut(const fs::path& path) {
    fs::path whole;
    for (const fs::path& name : workingFolder() / path) {
        whole = name == ".." ? resolved(whole / name) : name == "." ? whole : whole / name;
    }
    return whole;
}

std::optional<fs::path> projectAbove(const fs::path& file) {
    for (fs::path folder = file; folder != folder.parent_path();) {
        folder = folder.parent_path();
        if (isFile(folder / projectFileName)) {
            return folder;
        }
    }
    return std::nullopt;
}

Result<> changeProjectFile(const fs::path& folder,
                           const std::function<std::string(const std::string&)>& change) {
    return readFile(folder / projectFileName).and_then([&](const std::string& before) -> Result<> {
        if (!readProjectFile(before)) {
            return failure("{} has errors", projectFileName);
        }
        const std::string after = change(before);
        if (const auto checked = readProjectFile(after); !checked) {
            return tl::unexpected(checked.error().message);
        }
        return writeFile(folder / projectFileName, after, Replacing::only(fingerprintOf(before)));
    });
}

} // namespace

fs::path locatedFile(const fs::path& file) {
    const fs::path given = spelledOut(file);
    const std::optional<fs::path> project = projectAbove(given);
    return project ? resolved(*project) / given.lexically_relative(*project) : resolved(file);
}

fs::path rootFolderOf(const fs::path& worldFile) {
    const fs::path file = locatedFile(worldFile);
    return projectAbove(file).value_or(file.parent_path());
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
    return readProjectFile(*bytes);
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
    std::set<fs::path> followed;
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
            const fs::path linked = isInner && entry->is_symlink(ignored) ? resolved(entry->path()) : "";
            const bool isLoop = !linked.empty() && (pathWithin(linked, resolved(folder)) ||
                                                    pathWithin(linked, resolved(waiting.front())));
            if (isInner && !isLoop && (linked.empty() || followed.insert(linked).second)) {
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
    return bytes ? readWorldIn({rootFolderOf(file), builtInFolder()}, *bytes)
                 : Reading{.problems = {{.message = bytes.error()}}};
}

Reading readWorldIn(const Assets& assets, std::string_view bytes) {
    Reading reading = readWorld(bytes, prefabsIn(assets));
    if (reading.world) {
        readSharedLayers(*reading.world, assets);
        joinProject(reading.world->settings, assets);
        respellParameters(*reading.world);
    }
    return reading;
}

void joinProject(WorldSettings& settings, const Assets& assets) {
    ProjectFile project =
        assets.root.empty() ? ProjectFile() : loadProjectFile(assets.root).value_or(ProjectFile{});
    settings.classes =
        project.classes.empty() ? nullptr : std::make_shared<const Classes>(std::move(project.classes));
    settings.tilesets = tilesetsIn(assets);
    settings.behaviours = behavioursIn(assets);
    settings.isPixelArt = project.isPixelArt;
}

InputActions actionsOf(const Assets& assets) {
    return withUsualActions(
        assets.root.empty() ? InputActions() : loadProjectFile(assets.root).value_or(ProjectFile{}).actions);
}

Result<> setActions(const fs::path& folder, InputActions actions) {
    const InputActions usual = withUsualActions({});
    std::erase_if(actions, [&](const InputAction& action) {
        const InputAction* same = findAction(usual, action.name);
        return same != nullptr && same->keyList() == action.keyList() &&
               same->hasTouchButton == action.hasTouchButton;
    });
    return changeProjectFile(folder, [&](const std::string& before) { return withActions(before, actions); });
}

Result<> setClasses(const fs::path& folder, const Classes& classes) {
    return changeProjectFile(folder, [&](const std::string& before) { return withClasses(before, classes); });
}

Result<> setPixelArt(const fs::path& folder, bool isPixelArt) {
    return changeProjectFile(folder,
                             [&](const std::string& before) { return withPixelArt(before, isPixelArt); });
}

Result<> setStartWorld(const fs::path& folder, const fs::path& world) {
    std::string start = world.lexically_relative(folder).generic_string();
    return readFile(folder / projectFileName).and_then([&](const std::string& before) -> Result<> {
        const std::string after =
            patchXml(before, [&](const XmlTag& tag) {
                tag.mapAttribute("Start", [&](const std::string& /*old*/) { return start; });
            }).value_or("");
        if (readProjectFile(after).value_or(ProjectFile{}).start != start) {
            return failure("{} has errors, or no Start", projectFileName);
        }
        return writeFile(folder / projectFileName, after, Replacing::only(fingerprintOf(before)));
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
    // Copy file by file, so that the copies are writable even if the installed files are not.
    for (const fs::path& path : contentsOf(source)) {
        const fs::path copy = folder / path.lexically_relative(source);
        fs::create_directories(isFolder(path) ? copy : copy.parent_path(), error);
        if (error) {
            return failure("cannot make {}: {}", folder.string(), error.message());
        }
        const Result<std::string> bytes =
            path.filename() == projectFileName ? writeProjectFile(*project) : readFile(path);
        const Result<> written = isFolder(path) ? Result<>() : bytes.and_then([&](const std::string& text) {
            return writeFile(copy, text, Replacing::nothing());
        });
        if (!written) {
            return failure("{}: {}", copy.string(), written.error());
        }
    }
    return addMergeRules(folder).map([&] { return folder / project->start; });
}

} // namespace orb

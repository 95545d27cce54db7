#pragma once

#include "engine/model/values/file_kinds.h"
#include "engine/project/assets.h"
#include "engine/xml/project_file.h"
#include "engine/xml/world_reader.h"

namespace orb {

inline constexpr std::string_view projectFileName = "project.xml";
/// The folder beside an exported program that holds its Game version.
inline constexpr std::string_view gameDataFolder = "data";
inline constexpr std::string_view layerSuffix = ".layer.xml";

/// The folder that a world's paths are relative to: the nearest folder above the file that has a
/// `project.xml`, or the file's own folder. A link in a project belongs to that project, wherever it leads.
fs::path rootFolderOf(const fs::path& worldFile);

/// Returns an absolute path that starts with `rootFolderOf(file)`, and keeps any links below that root.
fs::path locatedFile(const fs::path& file);

/// The folder that a folder or a `project.xml` stands for; blank for any other path.
fs::path projectFolderOf(const fs::path& given);

tl::expected<ProjectFile, Problem> loadProjectFile(const fs::path& folder);

/// Whether export made this folder.
bool isGameFolder(const fs::path& folder);

/// Returns the start world of a project's folder or `project.xml`, and any other path unchanged. A returned
/// Problem refers to the project file.
tl::expected<fs::path, Problem> startWorldOf(const fs::path& given);

/// The files and folders of a project, sorted, without hidden entries and nested projects. A link to a folder
/// is followed once, unless it leads to a folder that contains the link.
std::vector<fs::path> contentsOf(const fs::path& folder, std::size_t most = SIZE_MAX);

/// Like `contentsOf`, but stops early in a folder that is not a project, which may be a whole home folder.
std::vector<fs::path> browsableContentsOf(const fs::path& folder);

std::vector<fs::path> worldsIn(const fs::path& folder);

/// Gives a world what comes from its project: the Classes, the tilesets, the Behaviours, and whether it is
/// pixel art.
void joinProject(WorldSettings& settings, const Assets& assets);

/// Reads a world or a prefab with its prefabs, its shared Layers and what its project gives.
Reading readWorldIn(const Assets& assets, std::string_view bytes);
/// Reads a world file with `readWorldIn`. The Areas of a Game version stay in their files.
Reading loadWorldToPlay(const fs::path& file);
/// Reads a world file with `readWorldIn`, including all the Areas of a Game version.
Reading loadWorld(const fs::path& file);

/// The usual actions, with the project's own.
InputActions actionsOf(const Assets& assets);
/// Stores those that differ from the usual ones.
Result<> setActions(const fs::path& folder, InputActions actions);

/// Stores the Classes as they are. Nothing that names one is rewritten.
Result<> setClasses(const fs::path& folder, const Classes& classes);
Result<> setStartWorld(const fs::path& folder, const fs::path& world);
Result<> setPixelArt(const fs::path& folder, bool isPixelArt);

/// Copies a project into a folder that is new or empty, and returns its start world there.
Result<fs::path> copyProject(const fs::path& source, const fs::path& folder, const std::string& name);

} // namespace orb

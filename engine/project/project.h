#pragma once

#include "engine/project/assets.h"
#include "engine/xml/project_file.h"
#include "engine/xml/world_reader.h"

namespace orb {

inline constexpr std::string_view projectFileName = "project.xml";
inline constexpr std::string_view worldSuffix = ".world.xml";
inline constexpr std::string_view layerSuffix = ".layer.xml";

/// What a world's paths are relative to: the nearest folder above it that has a `project.xml`,
/// or else its own. A link in a project belongs to that project, wherever it leads.
fs::path rootFolderOf(const fs::path& worldFile);

/// An absolute path that starts with its `rootFolderOf`, and from there goes through any links as given.
fs::path locatedFile(const fs::path& file);

/// The folder that a folder or a `project.xml` stands for; blank for any other path.
fs::path projectFolderOf(const fs::path& given);

tl::expected<ProjectFile, Problem> loadProjectFile(const fs::path& folder);

/// Whether export made this folder.
bool isGameFolder(const fs::path& folder);

/// The start world of a project's folder or `project.xml`; any other path as it is.
/// A problem is in the project file.
tl::expected<fs::path, Problem> startWorldOf(const fs::path& given);

/// The files and folders of a project, sorted. What is hidden, and other projects within it, are passed over.
/// A link to a folder is followed once, unless it leads to one that holds it.
std::vector<fs::path> contentsOf(const fs::path& folder, std::size_t most = SIZE_MAX);

/// The same, but cut short for a folder that is no project, which may be a whole home folder.
std::vector<fs::path> browsableContentsOf(const fs::path& folder);

std::vector<fs::path> worldsIn(const fs::path& folder);

/// Null outside a project, and in one that has none.
std::shared_ptr<const Classes> classesOf(const fs::path& root);

/// Reads a world or a prefab with its prefabs, its shared Layers and its project's Classes.
Reading readWorldIn(const Assets& assets, std::string bytes);
/// The same from a file. The Areas of a Game version stay in their files.
Reading loadWorldToPlay(const fs::path& file);
/// With those too.
Reading loadWorld(const fs::path& file);

Result<> setStartWorld(const fs::path& folder, const fs::path& world);

/// Copies a project into a folder that is new or empty, and returns its start world there.
Result<fs::path> copyProject(const fs::path& source, const fs::path& folder, const std::string& name);

} // namespace orb

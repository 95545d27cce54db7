#pragma once

#include "engine/project/files.h"
#include "engine/xml/project_file.h"
#include "engine/xml/world_reader.h"

namespace orb {

inline constexpr std::string_view projectFileName = "project.xml";
inline constexpr std::string_view worldSuffix = ".world.xml";

/// What a world's paths are relative to: the nearest folder above it that has a `project.xml`,
/// or else its own.
fs::path rootFolderOf(const fs::path& worldFile);

/// The folder that a folder or a `project.xml` stands for; blank for any other path.
fs::path projectFolderOf(const fs::path& given);

tl::expected<ProjectFile, Problem> loadProjectFile(const fs::path& folder);

/// Whether export made this folder.
bool isGameFolder(const fs::path& folder);

/// The start world of a project's folder or `project.xml`; any other path as it is.
/// A problem is in the project file.
tl::expected<fs::path, Problem> startWorldOf(const fs::path& given);

/// The worlds in a project, sorted. Hidden folders and other projects within it are passed over.
std::vector<fs::path> worldsIn(const fs::path& folder);

Reading loadWorld(const fs::path& file);

} // namespace orb

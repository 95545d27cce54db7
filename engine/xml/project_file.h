#pragma once

#include "engine/model/world/input.h"
#include "engine/model/world/problem.h"

#include <tl/expected.hpp>

namespace orb {

/// A file or a folder that an Include or an Exclude names.
struct ListedPath {
    std::string path;
    Markup markup;
};

const Table<ListedPath>& tableOf(const ListedPath& listed);

/// What a `project.xml` says.
struct ProjectFile {
    std::string name;
    std::string start; ///< The first world, relative to the project.
    bool isGame = false;
    std::vector<ListedPath> includes; ///< Files that are shipped although nothing names them.
    Classes classes;
    std::vector<ListedPath> excludes; ///< Files that are never shipped.
    bool isPixelArt = false;
    InputActions actions; ///< Those that differ from the usual ones.
};

tl::expected<ProjectFile, Problem> readProjectFile(std::string_view bytes);
std::string writeProjectFile(const ProjectFile& project);

/// Returns the project file with `classes` in place of its own, and all else kept. `bytes` must be readable.
std::string withClasses(std::string_view bytes, const Classes& classes);

/// Returns the project file with `actions` in place of its own, and all else kept. `bytes` must be readable.
std::string withActions(std::string_view bytes, const InputActions& actions);

/// Returns the project file with PixelArt set, and all else kept. `bytes` must be readable.
std::string withPixelArt(std::string_view bytes, bool isPixelArt);

} // namespace orb

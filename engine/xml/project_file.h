#pragma once

#include "engine/model/problem.h"

#include <tl/expected.hpp>

namespace orb {

/// A file or a folder that is shipped although no world names it.
struct Include {
    std::string path;
    Markup markup;
};

const Table<Include>& tableOf(const Include& include);

/// What a `project.xml` says.
struct ProjectFile {
    std::string name;
    std::string start; ///< The first world, relative to the project.
    bool isGame = false;
    std::vector<Include> includes;
    Classes classes;
};

tl::expected<ProjectFile, Problem> readProjectFile(std::string bytes);
std::string writeProjectFile(const ProjectFile& project);

/// A project file that can be read, with these Classes in place of its own. All else in it stays.
std::string withClasses(std::string bytes, const Classes& classes);

} // namespace orb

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
};

tl::expected<ProjectFile, Problem> readProjectFile(std::string bytes);
std::string writeProjectFile(const ProjectFile& project);

} // namespace orb

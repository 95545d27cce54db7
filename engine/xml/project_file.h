#pragma once

#include "engine/model/problem.h"

#include <tl/expected.hpp>

namespace orb {

/// What a `project.xml` says.
struct ProjectFile {
    std::string name;
    std::string start; ///< The first world, relative to the project.
    bool isGame = false;
};

tl::expected<ProjectFile, Problem> readProjectFile(std::string bytes);
std::string writeProjectFile(const ProjectFile& project);

} // namespace orb

#pragma once

#include "engine/project/renaming.h"

namespace orb {

/// What a rename has done to the files of a project.
struct ProjectRewrite {
    Renaming renaming;                    ///< The rename to apply to the worlds that are open.
    std::vector<fs::path> rewritten;      ///< The changed files, at their new paths.
    std::vector<std::string> manualFixes; ///< What the user must still fix, one phrase each.
};

/// Applies a rename to each world, shared Layer, prefab, script and registry, and to the project file.
/// `projectText`, if given, edits the project file first. Either all the files change or none does.
Result<ProjectRewrite>
rewriteProject(const fs::path& root, Renaming renaming,
               const std::function<Result<std::string>(const std::string&)>& projectText = {});

/// Gives the project `classes`, and applies `renames` to all its files. `seen` holds the Classes that the
/// edit started from; the call fails if the project's Classes have changed since.
Result<ProjectRewrite> changeClasses(const fs::path& root, const Classes& seen, const Classes& classes,
                                     std::map<std::string, ClassRename> renames);

/// Whether two lists define the same Classes, ignoring their line numbers.
bool areAlike(const Classes& one, const Classes& other);

} // namespace orb

#pragma once

#include "engine/project/renaming.h"

namespace orb {

/// What a rename has done to the files of a project.
struct ProjectRewrite {
    Renaming renaming;               ///< For the worlds that are open.
    std::vector<fs::path> rewritten; ///< At their new places.
    std::vector<std::string> undone; ///< What the user must still see to, a phrase each.
};

/// Applies a rename to each world, shared Layer, prefab, script and registry, and to the project file. That
/// gets `projectText` first, if given. It changes all of them or none.
Result<ProjectRewrite>
rewriteProject(const fs::path& root, Renaming renaming,
               const std::function<Result<std::string>(const std::string&)>& projectText = {});

/// Gives the project these Classes, and follows `renames` through all its files. `seen` are the Classes that
/// the change was made to: it fails if the project has others by now.
Result<ProjectRewrite> changeClasses(const fs::path& root, const Classes& seen, const Classes& classes,
                                     std::map<std::string, ClassRename> renames);

/// Whether they say the same, wherever in a file they stand.
bool areAlike(const Classes& one, const Classes& other);

} // namespace orb

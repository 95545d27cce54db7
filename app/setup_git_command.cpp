#include "app/console.h"
#include "editor/core/workspace/git_setup.h"

namespace orb {

ExitStatus runSetupGit(const Arguments& arguments) {
    const std::string given = arguments.file.empty() ? "." : arguments.file;
    const Result<> done =
        setUpGit(rootFolderOf(isFolder(given) ? fs::path(given) / projectFileName : fs::path(given)));
    return done ? deliver({}, "git now merges this clone's worlds, shared Layers and prefabs with Orbsmith. "
                              "Commit .gitattributes if it has changed\n")
                : fail(given, done.error());
}

} // namespace orb

#include "engine/runtime/launch.h"

#include "engine/project/area_files.h"
#include "engine/project/project.h"

namespace orb {

Result<std::unique_ptr<Runtime>> launch(const fs::path& given, const fs::path& builtIn) {
    const tl::expected<fs::path, Problem> file = startWorldOf(given);
    if (!file) {
        return tl::unexpected(describe(file.error(), (projectFolderOf(given) / projectFileName).string()));
    }
    Reading reading = loadWorldToPlay(*file);
    if (!reading.world) {
        std::string reasons;
        for (const Problem& problem : reading.problems) {
            reasons += (reasons.empty() ? "" : "\n") + describe(problem, file->string());
        }
        return tl::unexpected(reasons);
    }
    const Assets assets{rootFolderOf(*file), builtIn};
    return std::make_unique<Runtime>(levelOf(std::move(reading), assets.root),
                                     ScriptSetup{assets, file->string()});
}

} // namespace orb

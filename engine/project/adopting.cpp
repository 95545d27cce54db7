#include "engine/project/adopting.h"

#include "engine/model/values/file_kinds.h"
#include "engine/platform/files.h"
#include "engine/project/project.h"

namespace orb {

std::string adoptFile(const Assets& assets, const fs::path& file) {
    const auto isIn = [](const fs::path& folder, const fs::path& inner) {
        return pathWithin(folder, inner) || pathWithin(resolved(folder), resolved(inner));
    };
    const bool isOwnProject = !assets.root.empty() && isFile(assets.root / projectFileName) &&
                              !isIn(assets.builtIn / "samples", assets.root);
    const std::optional<Asset> present = assets.find(assets.pathTo(file));
    const bool isForeign = isOwnProject && !isIn(assets.root, file) && !(present && present->isBuiltIn);
    const Result<std::string> bytes = isForeign ? readFile(file) : failure("it stays");
    const std::string folder = isSoundName(file.string()) ? "sounds" : "images";
    for (int number = 1; bytes; ++number) {
        std::string path =
            fmt::format("{}/{}{}{}", folder, file.stem().string(),
                        number > 1 ? fmt::format("-{}", number) : "", file.extension().string());
        // A built-in file's name is taken too, since the copy would replace that wherever it is used.
        const std::optional<Asset> taken = assets.find(path);
        if (taken && readFile(taken->file) != bytes) {
            continue;
        }
        if (taken || makeFolders(assets.root / folder).and_then([&] {
                return writeFile(assets.root / path, *bytes, Replacing::nothing());
            })) {
            return path;
        }
        break;
    }
    return assets.pathTo(file);
}

} // namespace orb

#include "engine/project/merge_rules.h"

#include "engine/project/prefabs.h"
#include "engine/project/project.h"

namespace orb {

Result<> addMergeRules(const fs::path& folder) {
    const fs::path file = folder / ".gitattributes";
    const Result<std::string> before = readFile(file);
    std::string text = before.value_or("");
    for (const std::string_view suffix : {worldSuffix, layerSuffix, prefabSuffix}) {
        const std::string rule = fmt::format("*{} merge=orbsmith", suffix);
        if (!text.starts_with(rule) && text.find('\n' + rule) == std::string::npos) {
            text += (text.empty() || text.ends_with('\n') ? "" : "\n") + rule + '\n';
        }
    }
    return before == text
               ? Result<>()
               : writeFile(file, text, Replacing::only(before.map(fingerprintOf).value_or(noFile)));
}

} // namespace orb

#include "app/console.h"
#include "engine/project/portable_names.h"
#include "engine/project/project.h"

#include <nlohmann/json.hpp>

namespace orb {

ExitStatus runCheck(const Arguments& arguments) {
    bool hasFailed = false;
    auto list = nlohmann::ordered_json::array();
    std::set<fs::path> projects;
    for (const std::string& file : arguments.files) {
        NamedWorld named = readAndCheck(file);
        if (const fs::path& root = named.assets.root;
            !root.empty() && isFile(root / projectFileName) && projects.insert(root).second) {
            std::ranges::move(checkPortability(contentsOf(root)), std::back_inserter(named.problems));
        }
        hasFailed = hasFailed || hasErrors(named.problems);
        if (!arguments.json) {
            printProblems(named);
            continue;
        }
        for (const Problem& problem : named.problems) {
            list.push_back({{"file", problem.file.empty() ? named.name : problem.file},
                            {"line", problem.line},
                            {"severity", nameOf(problem.severity)},
                            {"path", problem.path},
                            {"message", problem.message}});
        }
    }
    const std::string json = list.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    return (arguments.json && deliver({}, json) != Done) || hasFailed ? Failed : Done;
}

} // namespace orb

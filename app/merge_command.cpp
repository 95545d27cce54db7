#include "app/console.h"
#include "engine/merge/merge.h"

#include <iostream>

namespace orb {

ExitStatus runMerge(const Arguments& arguments) {
    std::vector<MergeInput> inputs;
    for (const std::string& file : arguments.files) {
        // An empty BASE is often given so.
        Result<std::string> bytes = file == "/dev/null" ? std::string() : readFile(file);
        if (!bytes) {
            return fail(file, bytes.error());
        }
        inputs.push_back({file, std::move(*bytes)});
    }
    const tl::expected<Merged, Problems> merged = mergeFiles(inputs[0], inputs[1], inputs[2]);
    if (!merged) {
        printProblems({{.problems = merged.error()}});
        return Failed;
    }
    const std::string& output = arguments.output.empty() ? inputs[1].name : arguments.output;
    for (const std::string& conflict : merged->conflicts) {
        std::cerr << "conflict: " << conflict << '\n';
    }
    return deliver(output, merged->bytes) == Done && merged->conflicts.empty() ? Done : Failed;
}

} // namespace orb

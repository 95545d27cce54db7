#include "app/console.h"
#include "engine/merge/merge.h"
#include "engine/platform/process.h"

#include <iostream>

namespace orb {

namespace {

/// git takes whatever is left in OURS for the result, so every failure must still bring their changes in.
Merged mergeSomehow(const std::vector<MergeInput>& inputs, const std::string& name) {
    try {
        auto merged = mergeFiles(inputs[0], inputs[1], inputs[2], {rootFolderOf(name), builtInFolder()});
        if (merged) {
            return std::move(*merged);
        }
        printProblems({{.problems = merged.error()}});
    } catch (const std::exception& error) {
        fail(name, error.what());
    }
    return mergeAsText(inputs[0], inputs[1], inputs[2]);
}

} // namespace

ExitStatus runMerge(const Arguments& arguments) {
    constexpr std::array roles{"base", "ours", "theirs"};
    const std::string& ours = arguments.files[1];
    const std::string& name = arguments.path.empty() ? ours : arguments.path;
    std::vector<MergeInput> inputs;
    for (const std::string& file : arguments.files) {
        // An empty BASE is often given as /dev/null.
        Result<std::string> bytes = file == "/dev/null" ? std::string() : readFile(file);
        if (!bytes) {
            return fail(file, bytes.error());
        }
        inputs.push_back(
            {arguments.path.empty() ? file : fmt::format("{} ({})", name, roles.at(inputs.size())),
             std::move(*bytes)});
    }
    const Merged merged = mergeSomehow(inputs, name);
    for (const auto& [lines, kind] :
         {std::pair(&merged.notes, "note"), std::pair(&merged.conflicts, "conflict")}) {
        for (const std::string& line : *lines) {
            std::cerr << fmt::format("{}: {}: {}\n", name, kind, line);
        }
    }
    const ExitStatus written =
        arguments.output.empty()
            ? deliver(ours, merged.bytes, Replacing::only(fingerprintOf(inputs[1].bytes)))
            : deliver(arguments.output, merged.bytes);
    return merged.conflicts.empty() ? written : Failed;
}

} // namespace orb

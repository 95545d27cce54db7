#include "engine/merge/new_problems.h"

namespace orb::merge {

namespace {

/// What is wrong, without the Names, numbers and hints that a merge can change while the fault stays the
/// same.
std::string gistOf(std::string_view message) {
    std::string gist;
    bool isQuoted = false;
    for (const char letter : message) {
        isQuoted = isQuoted != (letter == '"');
        if (letter == ';' && !isQuoted) {
            break;
        }
        if (!isQuoted && letter >= 'a' && letter <= 'z') {
            gist += letter;
        }
    }
    return gist;
}

std::pair<std::string, std::string> identityOf(const Problem& problem, const Renumbering& ids) {
    if (problem.element == Id::None) {
        return {problem.file, problem.message};
    }
    const std::string id = std::to_string(toInt(problem.element));
    return {ids.contains(id) ? ids.at(id) : id, gistOf(problem.message)};
}

} // namespace

Problems newProblemsAmong(Problems merged, const SideProblems& ours, const SideProblems& theirs) {
    std::set<std::pair<std::string, std::string>> known;
    for (const SideProblems* side : {&ours, &theirs}) {
        for (const Problem& problem : side->problems) {
            known.insert(identityOf(problem, side->ids));
        }
    }
    std::erase_if(merged, [&](const Problem& problem) { return known.contains(identityOf(problem, {})); });
    return merged;
}

} // namespace orb::merge

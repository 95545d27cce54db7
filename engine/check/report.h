#pragma once

#include "engine/model/world/problem.h"

#include <functional>

namespace orb {

/// Takes the problems of one record. Its path is worked out only if there is one.
struct Report {
    Problems& problems;
    std::function<std::string()> path;
    int line = 0;
    Id element = Id::None;
    std::string_view file; ///< Blank for the world's own.

    /// `below` continues the path: "/@Name".
    void add(Severity severity, std::string message, std::string_view below = {}) const {
        problems.push_back(
            {severity, line, path().append(below), std::move(message), element, std::string(file)});
    }

    /// For the `index`th (from 0) of the record's children with that tag.
    Report child(std::string_view tag, std::size_t index, int childLine) const {
        return {problems, [parent = path, tag, index] { return parent() + "/" + pathStep(tag, index + 1); },
                childLine, element, file};
    }
};

} // namespace orb

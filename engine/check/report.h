#pragma once

#include "engine/model/world/problem.h"

#include <functional>

namespace orb {

/// Collects the problems of one record. The record's path is computed only when a problem is added.
struct Report {
    Problems& problems;
    std::function<std::string()> path;
    int line = 0;
    Id element = Id::None;
    std::string_view file; ///< Blank if the record is in the world's own file.

    /// Adds a problem. `below` is appended to the record's path, as in "/@Name".
    void add(Severity severity, std::string message, std::string_view below = {}) const {
        problems.push_back(
            {severity, line, path().append(below), std::move(message), element, std::string(file)});
    }

    /// Returns the report for a child of the record. `index` counts the children with `tag`, from 0.
    Report child(std::string_view tag, std::size_t index, int childLine) const {
        return {problems, [parent = path, tag, index] { return parent() + "/" + pathStep(tag, index + 1); },
                childLine, element, file};
    }
};

} // namespace orb

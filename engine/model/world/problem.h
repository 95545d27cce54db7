#pragma once

#include "engine/model/world/world.h"

namespace orb {

enum class Severity { Warning, Error };

struct Problem {
    Severity severity = Severity::Error;
    int line = 0;     ///< 0 if the place is in no file yet.
    std::string path; ///< As in XPath: `World/Layer[1]/@Name`. Blank for the file as a whole.
    std::string message;
    Id element = Id::None;
    std::string file; ///< Blank for the world's own file. Set for a shared Layer or a shader, for example.

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

std::string_view nameOf(Severity severity);
bool hasErrors(const Problems& problems);
std::set<Id> elementsWithErrors(const Problems& problems);

/// Formats `file:line: error: path: message`, with the problem's own file if it has one.
std::string describe(const Problem& problem, std::string_view file);

/// One step of a path. `index` counts from 1, and is left out for tags that stand only once.
std::string pathStep(std::string_view tag, std::size_t index);

/// Computes the paths of a world's Elements, counting each parent's children only once.
class PathFinder {
public:
    explicit PathFinder(const World& world) : world_(world) {}

    /// The path of an Element in a shared Layer starts at the root of that Layer's file.
    std::string pathOf(const Element& element);
    std::string pathOf(const Layer& layer, const Instance& instance);

private:
    const World& world_;
    std::unordered_map<Id, std::size_t> indices_;
};

} // namespace orb

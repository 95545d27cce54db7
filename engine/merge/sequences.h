#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Three-way merges of lines and of vertices.
namespace orb::merge {

using Items = std::vector<std::string_view>;

/// A part of a merge. Both sides have the same items in it, unless it is a conflict.
struct Stretch {
    Items ours;
    Items theirs;

    bool isConflict() const { return ours != theirs; }
};

/// Changes to neighbouring items merge. Only those to the same item, or insertions at one place, conflict.
std::vector<Stretch> mergeSequences(const Items& base, const Items& ours, const Items& theirs);

/// Joined by the separator again, the items give the same text. Blank text has none.
Items split(std::string_view text, std::string_view separator);

/// The lines that stand before, between and after the two versions in a conflict.
struct Marks {
    std::string_view start;
    std::string_view middle;
    std::string_view end;
    std::string_view beforeTheirs; ///< Starts each of their lines.
};

struct MergedText {
    std::string text;
    bool hasConflict = false;
};

MergedText mergeText(std::string_view base, std::string_view ours, std::string_view theirs,
                     std::string_view separator, const Marks& marks = {});

} // namespace orb::merge

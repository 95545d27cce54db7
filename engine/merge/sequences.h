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

/// Merges two edits of `base`. Only changes to the same item, or insertions at the same place, conflict.
std::vector<Stretch> mergeSequences(const Items& base, const Items& ours, const Items& theirs);

/// Splits `text` so that joining the items with `separator` restores it. Blank text gives no items.
Items split(std::string_view text, std::string_view separator);

/// The lines that stand before, between and after the two versions in a conflict.
struct Marks {
    std::string_view start;
    std::string_view middle;
    std::string_view end;
    std::string_view beforeTheirs; ///< The prefix for each line of THEIRS.
};

struct MergedText {
    std::string text;
    bool hasConflict = false;
};

MergedText mergeText(std::string_view base, std::string_view ours, std::string_view theirs,
                     std::string_view separator, const Marks& marks = {});

} // namespace orb::merge

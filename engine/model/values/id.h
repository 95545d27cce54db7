#pragma once

namespace orb {

/// Names an Element within one world.
enum class Id : int { None = 0 };

constexpr int toInt(Id id) {
    return static_cast<int>(id);
}

/// A range of IDs that includes both ends.
struct IdRange {
    int first;
    int last;

    constexpr bool contains(Id id) const { return toInt(id) >= first && toInt(id) <= last; }
};

} // namespace orb

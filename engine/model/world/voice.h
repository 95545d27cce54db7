#pragma once

#include <cstdint>
#include <string>

namespace orb {

/// A sound as the player should hear it now.
struct Voice {
    std::string file; ///< As a world names it.
    double volume = 1;
    double pitch = 1;
    double pan = 0; ///< From -1 at the left to 1 at the right.
    /// Tells a loop from the others for as long as it lasts. It is 0 for a sound that plays once.
    std::uint64_t loop = 0;

    bool operator==(const Voice&) const = default;
};

} // namespace orb

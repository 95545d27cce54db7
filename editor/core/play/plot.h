#pragma once

#include "engine/timeline/recording.h"

namespace orb {

/// One quantity over a run.
struct Series {
    std::string_view name;
    std::string_view unit;
    double leastSpan = 1;                      ///< Of the plot's scale.
    std::vector<std::optional<double>> values; ///< Unset where the Element was not in play.
};

/// For a Body its speed, height and energy, and for a Joint its force; else nothing. There is a value for
/// each of `steps`. Height is against gravity, from where the Body first was.
std::vector<Series> plotOf(const Recording& recording, const World& world, Id element,
                           const std::vector<std::int64_t>& steps);

} // namespace orb

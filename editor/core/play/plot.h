#pragma once

#include "engine/timeline/recording.h"

namespace orb {

/// One quantity over a run.
struct Series {
    std::string_view name;
    std::string_view unit;
    double leastSpan = 1;                      ///< The smallest range that the plot's scale may show.
    std::vector<std::optional<double>> values; ///< Unset where the Element was not in play.
};

/// Returns the speed, height and energy of a Body, the force of a Joint, or nothing for other Elements. Each
/// Series has a value for each of `steps`. Height is against gravity, from the Body's first position.
std::vector<Series> plotOf(const Recording& recording, const World& world, Id element,
                           const std::vector<std::int64_t>& steps);

} // namespace orb

#pragma once

#include "engine/model/values/markup.h"
#include "engine/model/values/property.h"

namespace orb {

/// A named animation of a Sprite.
struct Clip {
    static constexpr std::string_view tag = "Clip";

    std::string name;
    std::vector<double> cells;
    double rate = 10;
    bool loops = true;
    std::vector<double> seconds;
    std::vector<double> regions; ///< Four numbers for each frame.
    std::vector<double> trims;   ///< Four numbers for each frame.
    Markup markup;

    bool operator==(const Clip&) const = default;

    std::size_t frameCount() const { return regions.empty() ? cells.size() : regions.size() / 4; }

    /// The frame that shows `elapsed` seconds after the start. The Clip must have a frame.
    std::size_t frameAt(double elapsed) const;
};

const Table<Clip>& tableOf(const Clip& clip);

} // namespace orb

#pragma once

#include "engine/model/placement/sprite_layout.h"

namespace orb {

/// Turns the times between frames into fixed steps, and into how far a frame is between two of them.
class Pacer {
public:
    /// Returns how many steps are due. All times are in seconds. A run that cannot keep up slows down.
    int advance(double elapsed, double framePeriod, double stepSeconds);

    /// Where the frame lies between the last two steps, from 0 to 1.
    double fraction() const { return fraction_; }

private:
    double fraction_ = 0;
    double jitter_ = 0; ///< Measured time that has not been counted yet.
};

/// Where the Bodies and the camera were before a step, so that frames can be drawn within it.
class Snapshot {
public:
    Snapshot() = default;
    explicit Snapshot(const World& world);

    /// A Body that is new, or has been put somewhere else, is shown where it is now.
    Poses posesTowards(const World& now, double fraction) const;
    Vec2 cameraTowards(const World& now, double fraction) const;

private:
    struct Place {
        Id body;
        Vec2 position;
        double angle;
    };

    std::vector<Place> places_;
    std::optional<Vec2> camera_;
};

} // namespace orb

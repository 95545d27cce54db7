#pragma once

#include "engine/import/common/builder.h"

namespace orb::importing {

/// What the usual custom properties say of something's physics, whether they are typed or text. Of two that
/// say the same thing, the earlier counts.
struct Physique {
    enum class Motion { Unsaid, Static, Kinematic, Dynamic };

    explicit Physique(const Properties& properties);

    bool moves() const { return motion >= Motion::Kinematic; }

    /// Sets the Shape's surface. It leaves `sensor` alone.
    void applyTo(Shape& shape) const;

    std::optional<LayerRole> role;
    std::string roleProperty; ///< The name of the property that gives `role`.
    Motion motion = Motion::Unsaid;
    std::optional<double> density;
    std::optional<double> friction;
    std::optional<double> restitution;
    bool isOneWay = false;
    bool isSlope = false;
    bool hasFixedRotation = false;
};

} // namespace orb::importing

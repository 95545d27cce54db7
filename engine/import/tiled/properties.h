#pragma once

#include "engine/import/tiled/files.h"

namespace orb::importing {

using Properties = std::vector<CustomProperty>;

/// Adds the custom properties of `holder`, replacing any of the same name. The members of a class become
/// "outer.inner". A reference holds the number of a Tiled object until the whole map has been read.
void addProperties(Properties& properties, const Tag& holder);

/// The physics settings given by conventional custom properties, whether those are typed or text.
struct Physique {
    enum class Motion { Unsaid, Static, Kinematic, Dynamic };

    explicit Physique(const Properties& properties);
    auto operator<=>(const Physique&) const = default;

    bool moves() const { return motion >= Motion::Kinematic; }

    void applyTo(Shape& shape) const;

    Motion motion = Motion::Unsaid;
    std::optional<double> density;
    std::optional<double> friction;
    std::optional<double> restitution;
    bool isSensor = false;
    bool isOneWay = false;
    bool hasFixedRotation = false;
};

} // namespace orb::importing

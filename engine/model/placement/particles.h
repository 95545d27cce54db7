#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/elements/emitter.h"

#include <functional>
#include <memory>

/// Particles have no state, so they repeat exactly, and any moment can be drawn.
namespace orb {

/// Some particles of one Emitter, which are born at even intervals.
struct Puff {
    std::shared_ptr<const Emitter> emitter;
    Id space = Id::None;
    std::uint64_t seed = 0;
    double depth = 0;
    Transform frame;        ///< From the Emitter's Element to its Layer, when the first is born.
    Vec2 travel;            ///< How far the Element moves from one birth to the next.
    double start = 0;       ///< When the first is born, in seconds of the run.
    double interval = 0;    ///< 0 for a burst.
    std::int64_t first = 0; ///< The number of the first particle.
    int count = 0;

    bool isAliveAt(double seconds) const {
        return seconds >= start && seconds < start + interval * count + emitter->life;
    }

    /// A box that holds all its particles, at any time.
    Rect reach() const;
};

/// The seed for the particles of the Element's attachment at `index`.
std::uint64_t emitterSeed(Id element, std::size_t index);

/// Fills in which particles of the steady stream are born from `from` up to `to`. The result may have none.
Puff streamBetween(Puff puff, double from, double to);

struct Particle {
    Transform frame; ///< From a square of side 1 round the origin, to the Layer.
    Color color;
};

/// Visits the particles that are alive at a time, oldest first.
void forEachParticle(const Puff& puff, double seconds, const std::function<void(const Particle&)>& visit);

} // namespace orb

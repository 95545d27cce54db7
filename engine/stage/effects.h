#pragma once

#include "engine/model/placement/particles.h"
#include "engine/stage/stage.h"

namespace orb {

/// The particles and the shaking of a run. Both are only seen, so they never change the physics.
class Effects {
public:
    /// Call for each Element that comes into play.
    void admit(const Element& element);
    /// Sets off the Burst of the Emitter at `index` among the Element's attachments. A `count` replaces that
    /// Burst.
    void burst(Stage& stage, Id element, std::size_t index, std::optional<int> count, double now);
    /// `strength` is in pixels, and dies away over `seconds`.
    void shake(double strength, double seconds, double now);

    /// Call after each step, which lasted from `before` to `now`. It leaves trails, and shakes the view.
    void advance(Stage& stage, double before, double now);
    void leaveWorld();

    /// The bursts and the trails that are alive, oldest first. Steady Emitters that stay in place need none.
    const std::vector<Puff>& puffs() const { return puffs_; }

    /// How many puffs the run has made. Those of the last step are at the end of `puffs`.
    std::size_t puffCount() const { return puffCount_; }

private:
    struct Shake {
        double strength = 0;
        double start = 0;
        double seconds = 0;

        double strengthAt(double now) const {
            return now < start + seconds ? strength * (1 - (now - start) / seconds) : 0;
        }
    };

    void add(Puff puff);
    void leaveTrails(Stage& stage, Id element, std::optional<Vec2>& lastPlace, double before, double now);

    std::vector<Puff> puffs_;
    std::size_t puffCount_ = 0;
    std::int64_t particleCount_ = 0;
    std::map<Id, std::optional<Vec2>>
        movers_; ///< The Elements with a steady Emitter, and where each last was.
    Shake shake_;
};

} // namespace orb

#pragma once

#include "engine/physics/live.h"
#include "engine/physics/units.h"

#include <array>

namespace orb::physics {

struct LiveJoint;

/// A Pulley or a Gear. Box2D's own pulley can push, and its gear loses momentum on a moving carrier and takes
/// no Wheel, so these are solved here, within Box2D's iterations.
class Coupling {
public:
    /// `joint` and `units` must outlive it.
    Coupling(const LiveJoint& joint, const Units& units) : joint_(joint), units_(units) {}

    /// Makes the Box2D joint that calls on this object, which must outlive it.
    b2Joint* attach(const LiveBody& a, const LiveBody& b);

    /// Tells a Gear the Joints on which its Bodies move. Either may be null. Call it again when any Joint has
    /// gone.
    void setAxles(const LiveJoint* ofA, const LiveJoint* ofB) { axles_ = {ofA, ofB}; }

private:
    class Hook;

    /// How one Body's motion counts in a row.
    struct Term {
        const b2Body* body = nullptr;
        int index = -1; ///< Its place in the solver's arrays. It is -1 for a Body that cannot be pushed.
        b2Vec2 linear{0, 0};
        float angular = 0;
    };

    /// One equation: the speeds of its terms, and `bias`, add up to 0. A row that only pulls lets them be
    /// above 0.
    struct Row {
        std::array<Term, 4> terms;
        std::size_t count = 0;
        bool onlyPulls = false;
        float bias = 0;
        float mass = 0;
        float impulse = 0;

        void add(const Term& term);
        float speedIn(const b2SolverData& data) const;
        void push(const b2SolverData& data, float amount) const;
    };

    void prepare(const b2SolverData& data, std::array<int, 2> indices);
    void preparePulley(std::array<Term, 2> ends, float seconds);
    void prepareGear(std::array<Term, 2> ends, float seconds);
    void solve(const b2SolverData& data);
    void noteSlip(const b2SolverData& data);
    /// The pull of the rope, or the push between the teeth, in N·s.
    float lastImpulse() const;

    const LiveJoint& joint_;
    const Units& units_;
    std::array<const LiveJoint*, 2> axles_{};
    std::array<Row, 3> rows_;
    bool isPrepared_ = false; ///< For this substep.
    double slip_ = 0;         ///< How far a Gear's Bodies have drifted from their ratio, in B's radians.
};

} // namespace orb::physics

#pragma once

#include "thing.h"

namespace orbsmith::flat {

/// A Joint or a Constraint, as one or more of Box2D's joints.
class Link {
public:
    Link(Layer& layer, Thing& itsThing);

    void beforeSubstep();
    void afterSubstep();
    /// Returns whether it has broken.
    bool endStep();
    void destroy();

    /// Whether it is a Gear that turns against this body.
    bool isCarriedBy(const b2Body* body) const { return carriers_[0] == body || carriers_[1] == body; }

    bool needs(const b2Body* body) const { return ends_[0] == body || ends_[1] == body || isCarriedBy(body); }

    Thing& thing;

private:
    /// A Pulley's rope as it lies now.
    struct Rope {
        float slack;
        std::array<b2Vec2, 2> points;
        std::array<b2Vec2, 2> pulls; ///< What a unit of tension gives each anchor.
    };

    b2Joint* make(const std::string& type);
    b2Joint* makeAxle(const std::string& type);
    b2Joint* makeGear();
    template <class Definition>
    b2Joint* create(Definition definition);
    Rope measureRope() const;
    float scaled(const char* attribute, int power = 1) const;

    Layer& layer_;
    const Node* def_ = nullptr; ///< Null for a Joint between Bodies that nothing pushes.
    std::array<b2Body*, 2> ends_;
    std::array<b2Body*, 2> carriers_{};
    std::vector<b2Joint*> idlers_;
    b2Joint* tautRope_ = nullptr;
    bool isPulley_ = false;
    bool hasMotor_ = false;
    float maxForce_ = std::numeric_limits<float>::infinity();
    float load_ = 0; ///< The sum of its force over the substeps so far.
};

} // namespace orbsmith::flat

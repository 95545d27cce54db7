#pragma once

#include "thing.h"

#include <list>

namespace orbsmith::flat {

struct Actor;

/// One fixture of a Shape.
struct Part {
    Part(Actor& holder, Thing& thing, const Node& shapeNode, const Node& def);

    bool meets(const Part& other) const;
    /// How far it reaches along a direction, from the Layer's origin.
    float reach(b2Vec2 direction) const;

    Actor& actor;
    const Node& shape;
    b2Fixture* fixture = nullptr;
    std::vector<b2Vec2> points;
    std::vector<b2Vec2> outline; ///< What floats.
    float radius;
    float elasticity; ///< The fixture has none, so that one which the game adds bounces by its own.
    b2Vec2 facing;    ///< The one side that is solid, or zero.
    b2Vec2 belt;
    std::string material;
    bool isOneWay;
    int group;
    std::uint32_t layers;
    std::uint32_t mask;
};

/// A Body or a StaticBody, with what Orbsmith's rules need to know of it.
struct Actor {
    Actor(Layer& itsLayer, Thing& itsThing);
    Actor(const Actor&) = delete;

    bool isDynamic() const { return body->GetType() == b2_dynamicBody; }

    void beforeSubstep();
    void removePartsOf(const Thing& child);
    bool hasLeftBounds() const;
    /// Brings a Piece into play, with the motion of its whole.
    void burstFrom(const Actor& whole);

    Layer& layer;
    Thing& thing;
    b2Body* body = nullptr;
    std::list<Part> parts;
    bool isPinwheel;
    bool isSlick;
    bool isCoasting = false;
    bool isBroken = false;
    float toughness = std::numeric_limits<float>::infinity();
    b2Vec2 acceleration{0, 0}; ///< What gravity and zones give it.
    float pullShare = 1;       ///< How many substeps' worth of that it gets in this one.
    b2Vec2 home{0, 0};         ///< Where it was at the start of the level.
    b2Vec2 start{0, 0};        ///< Where it was at the start of the substep.

private:
    b2BodyDef definition() const;
    void addChildren(Thing& parent);
    bool isInTheAir() const;
};

} // namespace orbsmith::flat

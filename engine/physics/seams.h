#pragma once

#include "engine/physics/live.h"

#include <functional>

/// Box2D looks at two Shapes at a time, so a Body catches on the corner of a Shape that is flush with the one
/// it slides on. These functions tell such contacts from real ones.
namespace orb::physics {

/// Whether two Shapes only brush corners, and could pass each other as they are drawn: a crate and the lip of
/// a hole of its own width.
bool onlyBrushesCorner(b2Contact& contact, const b2WorldManifold& manifold, const b2Manifold& before,
                       float seconds);

/// Says whether a fixture that nothing pushes would stop a moving one near a point.
using Blocks = std::function<bool(b2Fixture* still, b2Fixture* moving, b2Vec2 point)>;

/// Whether a moving Body meets a corner of the ground that a neighbouring Shape covers. That neighbour
/// then holds the Body. Only one side of the contact may be dynamic.
bool meetsCoveredCorner(b2Contact& contact, const b2WorldManifold& manifold, const Blocks& blocks);

} // namespace orb::physics

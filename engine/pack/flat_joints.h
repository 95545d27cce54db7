#pragma once

#include "engine/model/world/world.h"
#include "engine/pack/flat_document.h"

/// Describes Joints and Constraints in Box2D's terms.
namespace orb {

/// Returns nothing if neither Body can be pushed, or if a run leaves the Joint out. `split` is the Split of
/// the Joint's Layer. `tie` is the Constraint that the Joint stands for, if any.
std::optional<DerivedNode> jointDefOf(const World& world, const Element& joint, int split,
                                      const Constraint* tie = nullptr);

} // namespace orb

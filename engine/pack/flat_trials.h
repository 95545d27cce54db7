#pragma once

#include "engine/model/world/world.h"

/// What a flat export learns by trying a world on a Stage, with no scripts.
namespace orb {

/// Gives each Piece the Mass, the Shapes and the Material that it would get when its whole breaks.
void outfitPieces(World& world);

/// Into how many parts the Joints of each Layer need a Substep to be split at the start. A Layer with no
/// Joints is left out.
std::map<Id, int> splitsOf(const World& world);

} // namespace orb

#pragma once

#include "engine/geometry/boolean.h"
#include "engine/image/image.h"

/// Outlines of tiles, from their pictures. They are in texels.
namespace orb {

/// Returns the outline of a tile whose picture is plainly a slope: opaque below a straight, slanted line.
std::optional<Points> slopeOutlineOf(const Image& tile);

/// Returns the smallest box round the rows and columns that are mostly opaque. It leaves out tufts and round
/// corners, so that a floor of such tiles is flat. Returns nothing for a tile with no such row.
std::optional<Rect> solidBoxOf(const Image& tile);

/// Returns what a tile should collide by: a slope, a box, or else the contours of its opaque parts.
Polygons tracedOutlinesOf(const Image& tile);

/// Moves each point that is very near an edge of the tile onto it, so that neighbours meet with no lip.
void snapToTileEdges(Points& outline, Vec2 tileSize);

} // namespace orb

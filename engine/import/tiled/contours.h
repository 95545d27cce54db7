#pragma once

#include "engine/geometry/boolean.h"
#include "engine/geometry/transform.h"
#include "engine/import/tiled/properties.h"

namespace orb::importing {

/// The Shapes for the geometry of an object. `form` is its ellipse, capsule, point, polygon or polyline, or
/// else empty for a rectangle. `map` is from the object's own coordinates. A polygon that crosses itself
/// gives several.
std::vector<Element> shapesFor(const Tag& form, Vec2 size, const Transform& map);
/// The child of an object that says what form it has.
Tag formOf(const Tag& object);

/// The collision shapes of a tile, each with its custom properties. `map` is from the tile's pixels.
std::vector<Element> shapesOfTile(const Tag& tile, const Transform& map);

/// Merges `contours` into a few Polygons that cover the same area, with no seam in a floor.
std::vector<Element> merged(const Polygons& contours);

} // namespace orb::importing

#pragma once

#include "editor/core/operations/elements/create.h"
#include "engine/geometry/boolean.h"

/// Ground that is drawn freehand, and the grass on it.
namespace orb {

enum class Stroke { Hill, Blob, Line, Carve };
inline constexpr std::array<std::string_view, 4> strokeNames{"Hill", "Blob", "Line", "Carve"};

/// Returns a curve of few points along a freehand trail. `pixel` is the size of a screen pixel in world
/// units.
Spline smoothedTrail(const Points& trail, bool closed, double pixel);
/// Returns the area under `line`, down to the level `floor`. The base is lowered if the line comes too near.
Polygons groundUnder(const Points& line, double floor);

/// Adds a Shape for each polygon. Returns the items.
Ids addTerrain(Transaction& edit, const Polygons& area, const ShapeStyle& style);
/// Joins `area` to the `shapes` that it touches, or subtracts it from them. Returns the remaining items.
Ids sculpt(Transaction& edit, const Ids& shapes, const Polygons& area, Boolean how);

/// Runs a strip of grass along the upward edges of the Shapes that have none.
void addGrass(Transaction& edit, const Ids& roots);
/// Adds grass to the Shapes of `roots` that have none. If every Shape has grass, removes it instead.
void toggleGrass(Transaction& edit, const Ids& roots);

} // namespace orb

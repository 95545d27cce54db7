#pragma once

#include "editor/core/operations/elements/create.h"
#include "engine/geometry/boolean.h"

/// Ground that is drawn freehand, and the grass on it.
namespace orb {

enum class Stroke { Hill, Blob, Line, Carve };
inline constexpr std::array<std::string_view, 4> strokeNames{"Hill", "Blob", "Line", "Carve"};

/// A hand's trail, without its tremble. `pixel` is the size of a pixel of the screen.
Points smoothedTrail(const Points& trail, bool closed, double pixel);
/// What lies under a line, down to a level base: at `floor`, unless the line comes too near that.
Polygons groundUnder(const Points& line, double floor);

/// Adds a Shape for each polygon. Returns the items.
Ids addTerrain(Transaction& edit, const Polygons& area, const ShapeStyle& style);
/// Joins the area to those of the Shapes that it touches, or takes it out of them. Returns the items that are
/// left.
Ids sculpt(Transaction& edit, const Ids& shapes, const Polygons& area, Boolean how);

/// Runs a strip of grass along the upward edges of the Shapes that have none.
void addGrass(Transaction& edit, const Ids& roots);
/// If all of them have one, it takes those away instead.
void toggleGrass(Transaction& edit, const Ids& roots);

} // namespace orb

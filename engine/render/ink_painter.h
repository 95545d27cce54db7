#pragma once

#include "engine/render/scene.h"
#include "engine/render/shape_filler.h"

namespace orb {

/// Adds the scene's grid and ink to the list. `stamps` holds `stampSheet()`.
void paintInk(const Scene& scene, const Texture& stamps, ShapeFiller& filler, DrawList& list);

/// The colour that marks a Shape as static, dynamic or a sensor.
Color inkOfShape(const InkColors& colors, const Element& shape, const Element& body);

} // namespace orb

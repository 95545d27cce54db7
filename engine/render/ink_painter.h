#pragma once

#include "engine/render/scene.h"
#include "engine/render/shape_filler.h"

namespace orb {

/// Of the red x at its full size, in pixels of the interface.
inline constexpr double pivotRadius = 5;

/// Adds the scene's grid and ink to the list. `stamps` holds `stampSheet()`.
void paintInk(const Scene& scene, const Texture& stamps, ShapeFiller& filler, DrawList& list);

/// Whether the Element is a visible Sprite, or holds one.
bool hasArt(const World& world, const Element& element);

/// The colour that marks a Shape as static, dynamic or a sensor.
Color inkOfShape(const InkColors& colors, const Element& shape, const Element& body);

} // namespace orb

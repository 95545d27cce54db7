#pragma once

#include "engine/render/scene.h"
#include "engine/render/shape_filler.h"
#include "engine/render/textures.h"

namespace orb {

/// Adds the Sprites of one Layer to the list.
void paintSprites(const Scene& scene, const SceneLayer& layer, Textures& textures, ShapeFiller& filler,
                  DrawList& list);

} // namespace orb

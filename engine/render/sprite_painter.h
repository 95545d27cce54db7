#pragma once

#include "engine/render/gpu_assets.h"
#include "engine/render/scene.h"
#include "engine/render/shape_filler.h"

namespace orb {

/// Adds a Layer's Sprites, tiles and particles to the list, from the back to the front. Returns whether any
/// is animated.
bool paintSprites(const Scene& scene, const SceneLayer& layer, GpuAssets& gpuAssets, ShapeFiller& filler,
                  DrawList& list);

} // namespace orb

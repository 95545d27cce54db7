#pragma once

#include "editor/core/document/edit.h"
#include "engine/base/result.h"

namespace orb {

/// Checks an edited Element, `after`, against the rules. `before` is null for a new Element. An Element that
/// was already faulty stays editable, so that it can be fixed.
Result<> checkEdit(const World& world, const Element* before, const Element& after, bool constrainsPolygons);

/// Fails if the camera target has changed from `before` to an Element that no file could refer to.
Result<> checkCameraTarget(const World& world, Id before);

/// Fails if an edit of a prefab has changed a setting that a prefab file cannot hold.
Result<> checkPrefabSettings(const WorldSettings& before, const WorldSettings& after);

/// Fails if a shared Layer that could not be read has gained Elements, or if more than `crossingsBefore`
/// references now point into or out of shared Layers.
Result<> checkSharedLayers(const World& world, std::size_t crossingsBefore);

} // namespace orb

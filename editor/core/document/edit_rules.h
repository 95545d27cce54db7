#pragma once

#include "editor/core/document/edit.h"
#include "engine/base/result.h"

namespace orb {

/// Whether an edit may leave an Element of `world` as it now is. `before` is null for a new one.
/// What was already faulty stays editable, so that it can be mended.
Result<> checkEdit(const World& world, const Element* before, const Element& after, bool constrainsPolygons);

/// That the camera has not been given a target which no file could name.
Result<> checkCameraTarget(const World& world, Id before);

/// That a prefab's settings have changed only in what its file holds.
Result<> checkPrefabSettings(const WorldSettings& before, const WorldSettings& after);

/// That nothing has been put where no file would keep it: on a shared Layer that could not be read,
/// or in more references across the border of one than there were.
Result<> checkSharedLayers(const World& world, std::size_t crossingsBefore);

} // namespace orb

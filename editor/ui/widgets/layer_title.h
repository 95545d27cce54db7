#pragma once

#include "editor/ui/widgets/text.h"
#include "engine/model/world/world_settings.h"

namespace orb {

/// Returns a Layer's Name, falling back to its file name and then to its place in the stack.
inline QString titleOf(const WorldSettings& settings, const Layer& layer) {
    if (layer.name.empty() && !layer.file.empty()) {
        return toQString(std::filesystem::path(layer.file).filename().string());
    }
    return layer.name.empty() ? QString("Layer %1").arg(&layer - settings.layers.data() + 1)
                              : toQString(layer.name);
}

} // namespace orb

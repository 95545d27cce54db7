#pragma once

#include "editor/core/tools/tool.h"

/// What files that bring sound and animation do when they are dropped on the canvas.
namespace orb {

/// Gives a sound to the Wire or the item under the pointer. On blank canvas it becomes the world's Music.
void dropSound(const ToolContext& context, const fs::path& file, const Pointer& pointer);
/// Shows what `dropSound` would do.
Overlay previewSoundDrop(const ToolContext& context, const Pointer& pointer);

/// Gives the sheet of Aseprite's JSON file to the Sprite of the Body or the picture under the pointer, or to
/// a new Sprite.
void dropAseprite(const ToolContext& context, const fs::path& file, const Pointer& pointer);

} // namespace orb

#pragma once

#include "editor/core/tools/pointer.h"
#include "editor/ui/shell/shell.h"

namespace orb {

/// Handles `files` as if dropped at `pointer`. Worlds are opened, prefabs and parts placed, shared Layers
/// added, and sounds and animations given to what is there. An image fills the Shape under the pointer; with
/// Shift, or on no Shape, it becomes a Sprite of its own size.
void placeFiles(const Shell& shell, const std::vector<fs::path>& files, const Pointer& pointer);

/// Has the canvas take files that are dropped on it.
void takeDroppedFiles(const Shell& shell);

} // namespace orb

#pragma once

#include "engine/pack/standalone.h"

namespace orb {

/// Turns each Sprite shader of a Game version into a whole fragment shader for WebGL 2, whose GLSL is
/// stricter than the editor's. One that does not compile is left blank, and is listed in `summary`.
Result<> translateShadersForWeb(FileSet& game, Summary& summary);

} // namespace orb

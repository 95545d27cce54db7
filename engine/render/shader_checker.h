#pragma once

#include "engine/model/world/problem.h"
#include "engine/project/assets.h"
#include "engine/render/programs.h"

namespace orb {

/// Compiles the shaders that a world uses, each source once. Any one thread at a time may use it,
/// but not one that has a Renderer in mid-draw. With no OpenGL it finds nothing.
class ShaderChecker {
public:
    Problems check(const World& world, const Assets& assets);

    std::optional<ShaderError> errorIn(const std::string& source);

private:
    std::map<std::string, std::optional<ShaderError>> verdicts_; ///< By source.
};

} // namespace orb

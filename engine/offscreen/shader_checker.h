#pragma once

#include "engine/model/world/problem.h"
#include "engine/project/assets.h"
#include "engine/render/programs.h"

namespace orb {

/// Compiles the shaders that a world uses, each source once. Use it on one thread at a time.
/// Without OpenGL it finds no problems.
class ShaderChecker {
public:
    Problems check(const World& world, const Assets& assets);

    std::optional<ShaderError> errorIn(const std::string& source);

private:
    std::map<std::string, std::optional<ShaderError>> verdicts_; ///< Cached results, by source.
};

} // namespace orb

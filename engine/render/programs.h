#pragma once

#include "engine/base/result.h"

/// OpenGL programs. All of this needs a context to be current.
namespace orb {

struct ShaderError {
    int line = 0; ///< The line in the Sprite's shader; 0 if the driver names none.
    std::string message;
};

tl::expected<unsigned, ShaderError> linkPlainProgram();

/// `source` defines `vec4 shade()`, as `shaders/sprite_prelude.glsl` describes.
tl::expected<unsigned, ShaderError> linkSpriteProgram(std::string_view source);

void deleteProgram(unsigned program);

/// Returns `source` without comments or `#version`, and with every loop bounded. Line numbers are kept.
std::string withLoopsBounded(std::string_view source);

} // namespace orb

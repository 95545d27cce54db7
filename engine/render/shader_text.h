#pragma once

#include "engine/base/result.h"

/// The GLSL that the renderer compiles, as text. None of it has a `#version` line.
namespace orb {

struct ShaderError {
    int line = 0; ///< The line in the Sprite's shader; 0 if the compiler names none.
    std::string message;
};

inline constexpr std::string_view desktopGlslHeader = "#version 330 core\n";
inline constexpr std::string_view webGlslHeader =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";

std::string vertexShaderText(bool isForSpriteShader);
std::string plainFragmentText();

/// Makes a whole fragment shader of a Sprite's shader, which defines `vec4 shade()` as
/// `shaders/sprite_prelude.glsl` describes. Fails if the source is past the limit on its size.
Result<std::string> spriteFragmentText(std::string_view source);

/// Returns `source` without comments or `#version`, and with every loop bounded. Line numbers are kept.
std::string withLoopsBounded(std::string_view source);

/// Whether `source` has the function that a Sprite's shader must define.
bool definesShade(std::string_view source);

/// The first error in a compiler's log.
ShaderError firstErrorOf(std::string_view log);

} // namespace orb

#pragma once

#include "engine/render/shader_text.h"

/// OpenGL programs. All of this needs a context to be current.
namespace orb {

tl::expected<unsigned, ShaderError> linkPlainProgram();

/// `source` is a Sprite's shader. On WebGL, it is the whole fragment shader that the export has made of that.
tl::expected<unsigned, ShaderError> linkSpriteProgram(std::string_view source);

void deleteProgram(unsigned program);

} // namespace orb

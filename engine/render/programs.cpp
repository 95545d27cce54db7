#include "engine/render/programs.h"

#include "engine/render/gl.h"

#include <array>
#include <optional>

namespace orb {

namespace {

bool isWebGl() {
    return std::string_view(reinterpret_cast<const char*>(glGetString(GL_VERSION))).starts_with("OpenGL ES");
}

std::string withHeader(const std::string& text) {
    return std::string(isWebGl() ? webGlslHeader : desktopGlslHeader) + text;
}

std::optional<ShaderError> attach(GLuint program, GLenum type, const std::string& source) {
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    GLint isCompiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
    std::array<char, 4096> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glDeleteShader(shader); // OpenGL frees the shader with the program.
    return isCompiled == GL_TRUE ? std::nullopt : std::optional(firstErrorOf(log.data()));
}

tl::expected<unsigned, ShaderError> link(const std::string& vertex, const std::string& fragment) {
    const GLuint program = glCreateProgram();
    std::optional<ShaderError> error = attach(program, GL_VERTEX_SHADER, vertex);
    if (!error) {
        error = attach(program, GL_FRAGMENT_SHADER, fragment);
    }
    if (!error) {
        glLinkProgram(program);
        GLint isLinked = GL_FALSE;
        glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
        std::array<char, 4096> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        if (isLinked == GL_TRUE) {
            return program;
        }
        error = firstErrorOf(log.data());
    }
    glDeleteProgram(program);
    return tl::unexpected(*error);
}

} // namespace

tl::expected<unsigned, ShaderError> linkPlainProgram() {
    return link(withHeader(vertexShaderText(false)), withHeader(plainFragmentText()));
}

tl::expected<unsigned, ShaderError> linkSpriteProgram(std::string_view source) {
    const Result<std::string> fragment =
        isWebGl() ? std::string(source) : spriteFragmentText(source).map(withHeader);
    if (!fragment) {
        return tl::unexpected(ShaderError{0, fragment.error()});
    }
    auto program = link(withHeader(vertexShaderText(true)), *fragment);
    if (!program && !definesShade(source)) {
        program.error().line = std::max(program.error().line, 1);
        program.error().message += " (a Sprite's shader defines vec4 shade(), and no main)";
    }
    return program;
}

void deleteProgram(unsigned program) {
    glDeleteProgram(program);
}

} // namespace orb

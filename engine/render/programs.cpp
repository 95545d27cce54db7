#include "engine/render/programs.h"

#include "engine/model/values/text.h"

#include <QFile>
#include <QRegularExpression>
#include <epoxy/gl.h>

namespace orb {

namespace {

constexpr std::size_t longestShader = 64 << 10;
const std::string versionLine = "#version 330 core\n";

std::string builtInSource(const QString& name) {
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

/// The first error of a log. Mesa writes `0:12(5): error: …`, and others `0(12) : error …` or `ERROR: 0:12:
/// …`.
ShaderError firstErrorOf(const char* log) {
    static const QRegularExpression placed(
        R"(^(?:ERROR: )?\d+[:(](\d+)(?:\(\d+\)|\))?\s*:\s*(?:(?:preprocessor )?error\b[^:]*:\s*)?(.*))");
    const QStringList lines = QString::fromUtf8(log).split('\n', Qt::SkipEmptyParts);
    const QString first = lines.filter("error", Qt::CaseInsensitive).value(0, lines.value(0));
    const QRegularExpressionMatch match = placed.match(first);
    return match.hasMatch() ? ShaderError{match.captured(1).toInt(), match.captured(2).toStdString()}
                            : ShaderError{0, first.toStdString()};
}

std::optional<ShaderError> attach(GLuint program, GLenum type, const std::string& source) {
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // OpenGL frees the shader with the program.
    GLint isCompiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
    std::array<char, 4096> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    return isCompiled == GL_TRUE ? std::nullopt : std::optional(firstErrorOf(log.data()));
}

tl::expected<unsigned, ShaderError> link(const std::string& defines, const std::string& fragment) {
    const GLuint program = glCreateProgram();
    std::optional<ShaderError> error =
        attach(program, GL_VERTEX_SHADER, versionLine + defines + builtInSource("canvas.vert"));
    if (!error) {
        error = attach(program, GL_FRAGMENT_SHADER, versionLine + builtInSource("sampling.glsl") + fragment);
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

/// Replaces each match of `pattern` with spaces, keeping its line breaks.
QString blanked(QString text, const QRegularExpression& pattern) {
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        for (qsizetype i = match.capturedStart(); i < match.capturedEnd(); ++i) {
            text[i] = text[i] == '\n' ? '\n' : ' ';
        }
    }
    return text;
}

/// The start and the end of the condition of the loop whose bracket opens at `open`.
std::optional<std::pair<qsizetype, qsizetype>> conditionOf(const QString& text, qsizetype open, bool isFor) {
    qsizetype start = isFor ? -1 : open + 1;
    int depth = 0;
    for (qsizetype i = open; i < text.size(); ++i) {
        depth += text[i] == '(' ? 1 : text[i] == ')' ? -1 : 0;
        if (start >= 0 && (isFor ? text[i] == ';' : depth == 0)) {
            return std::pair(start, i);
        }
        if (depth == 0) {
            break;
        }
        if (text[i] == ';') {
            start = i + 1;
        }
    }
    return std::nullopt;
}

} // namespace

tl::expected<unsigned, ShaderError> linkPlainProgram() {
    return link({}, builtInSource("canvas.frag"));
}

tl::expected<unsigned, ShaderError> linkSpriteProgram(std::string_view source) {
    if (source.size() > longestShader) {
        return tl::unexpected(ShaderError{0, "a shader is limited to 64 kB"});
    }
    const std::string bounded = withLoopsBounded(source);
    auto program =
        link("#define SHADED\n", builtInSource("sprite_prelude.glsl") + "#line 1\n" + bounded + "\n");
    static const QRegularExpression entry(R"(\bvec4\s+shade\s*\()");
    if (!program && !QString::fromStdString(bounded).contains(entry)) {
        program.error().line = std::max(program.error().line, 1);
        program.error().message += " (a Sprite's shader defines vec4 shade(), and no main)";
    }
    return program;
}

void deleteProgram(unsigned program) {
    glDeleteProgram(program);
}

std::string withLoopsBounded(std::string_view source) {
    static const QRegularExpression ignored(R"(//[^\n]*|/\*[\s\S]*?\*/|#\s*version[^\n]*|\x{FEFF}|\x{0})");
    static const QRegularExpression loop(R"(\b(for|while)\s*\()");
    static const QRegularExpression otherLineEnd("\r\n?");
    const QString text =
        blanked(QString::fromUtf8(QByteArrayView(source)).replace(otherLineEnd, "\n"), ignored);
    QString bounded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : loop.globalMatch(text)) {
        const auto condition = conditionOf(text, match.capturedEnd() - 1, match.captured(1) == "for");
        if (condition && condition->first >= copied) {
            const QString test = text.sliced(condition->first, condition->second - condition->first);
            bounded += text.sliced(copied, condition->first - copied) +
                       (test.trimmed().isEmpty() ? test : '(' + test + ") && ") + "orbMayLoop()";
            copied = condition->second;
        }
    }
    return (bounded + text.sliced(copied)).toStdString();
}

} // namespace orb

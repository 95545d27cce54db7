#include "engine/render/shader_text.h"

#include "engine/model/values/text.h"

#include <built_in_shaders.h>

#include <algorithm>
#include <charconv>

namespace orb {

namespace {

constexpr std::size_t longestShader = 64 << 10;
constexpr std::size_t nowhere = std::string_view::npos;

bool isGlslWordLetter(char letter) {
    return letter == '_' || (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= 'a' && letter <= 'z');
}

/// If `text` starts with the whole `word`, the offset of what follows it and any white space; else `nowhere`.
std::size_t pastWord(std::string_view text, std::size_t at, std::string_view word) {
    const std::size_t end = at + word.size();
    const bool isThere = at < text.size() && text.substr(at).starts_with(word) && end < text.size() &&
                         (at == 0 || !isGlslWordLetter(text[at - 1])) && !isGlslWordLetter(text[end]);
    return isThere ? text.find_first_not_of(whitespace, end) : nowhere;
}

/// The length of the comment, `#version` line, byte order mark or null that `text` starts with; else 0.
std::size_t ignoredLengthOf(std::string_view text) {
    if (text.starts_with("/*")) {
        const std::size_t end = text.find("*/", 2);
        return end == nowhere ? 0 : end + 2;
    }
    if (text.starts_with("//") || (text.starts_with('#') && trimmed(text.substr(1)).starts_with("version"))) {
        return std::min(text.find('\n'), text.size());
    }
    return text.starts_with("\xEF\xBB\xBF") ? 3 : text.starts_with('\0') ? 1 : 0;
}

/// Gives every line the same ending, and turns what the compiler must not see into spaces.
std::string withoutComments(std::string_view source) {
    std::string text;
    for (std::size_t at = 0; at < source.size(); ++at) {
        if (!source.substr(at).starts_with("\r\n")) {
            text += source[at] == '\r' ? '\n' : source[at];
        }
    }
    for (std::size_t at = 0; at < text.size();) {
        const std::span ignored(&text[at], ignoredLengthOf(std::string_view(text).substr(at)));
        std::ranges::replace_if(ignored, [](char letter) { return letter != '\n'; }, ' ');
        at += std::max<std::size_t>(ignored.size(), 1);
    }
    return text;
}

/// The start and the end of the condition of a loop that starts at `at`, if one does.
std::optional<std::pair<std::size_t, std::size_t>> loopConditionAt(std::string_view text, std::size_t at) {
    const bool isFor = pastWord(text, at, "for") != nowhere;
    const std::size_t open = pastWord(text, at, isFor ? "for" : "while");
    if (open == nowhere || text[open] != '(') {
        return std::nullopt;
    }
    std::size_t start = isFor ? nowhere : open + 1;
    int depth = 0;
    for (std::size_t i = open; i < text.size(); ++i) {
        depth += text[i] == '(' ? 1 : text[i] == ')' ? -1 : 0;
        if (start != nowhere && (isFor ? text[i] == ';' : depth == 0)) {
            return std::pair(start, i);
        }
        if (depth == 0) {
            break;
        }
        start = text[i] == ';' ? i + 1 : start;
    }
    return std::nullopt;
}

} // namespace

std::string vertexShaderText(bool isForSpriteShader) {
    return (isForSpriteShader ? "#define SHADED\n" : "") + std::string(builtInShaders::vertex);
}

std::string plainFragmentText() {
    return std::string(builtInShaders::sampling) + builtInShaders::plainFragment;
}

Result<std::string> spriteFragmentText(std::string_view source) {
    if (source.size() > longestShader) {
        return failure("a shader is limited to 64 kB");
    }
    return fmt::format("{}{}#line 1\n{}\n", builtInShaders::sampling, builtInShaders::spritePrelude,
                       withLoopsBounded(source));
}

std::string withLoopsBounded(std::string_view source) {
    const std::string text = withoutComments(source);
    std::string bounded;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size(); at = std::max(at + 1, copied)) {
        if (const auto condition = loopConditionAt(text, at)) {
            const std::string test = text.substr(condition->first, condition->second - condition->first);
            bounded += text.substr(copied, condition->first - copied) +
                       (trimmed(test).empty() ? test : '(' + test + ") && ") + "orbMayLoop()";
            copied = condition->second;
        }
    }
    return bounded + text.substr(copied);
}

bool definesShade(std::string_view source) {
    const std::string text = withoutComments(source);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t name = pastWord(text, at, "vec4");
        if (const std::size_t open = name == nowhere ? nowhere : pastWord(text, name, "shade");
            open != nowhere && text[open] == '(') {
            return true;
        }
    }
    return false;
}

/// Mesa writes `0:12(5): error: …`, and others `0(12) : error …` or `ERROR: 0:12: …`.
ShaderError firstErrorOf(std::string_view log) {
    const std::size_t mention = std::min(log.find("error"), log.find("ERROR"));
    log.remove_prefix(mention == nowhere ? 0 : log.rfind('\n', mention) + 1);
    const std::string_view whole = trimmed(log.substr(0, log.find('\n')));
    const std::string_view placed = whole.substr(whole.starts_with("ERROR: ") ? 7 : 0);
    const std::size_t number = placed.find_first_not_of("0123456789") + 1;
    const std::size_t colon = placed.find(':', number);
    ShaderError error;
    if (number < 2 || colon == nowhere ||
        std::from_chars(placed.data() + number, placed.data() + colon, error.line).ec != std::errc()) {
        return {0, std::string(whole)};
    }
    std::string_view message = trimmed(placed.substr(colon + 1));
    if (message.starts_with("error") || message.starts_with("preprocessor error")) {
        message = trimmed(message.substr(message.find(':') + 1));
    }
    error.message = message;
    return error;
}

} // namespace orb

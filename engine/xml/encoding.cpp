#include "engine/xml/encoding.h"

#include "engine/model/text.h"

#include <fmt/core.h>
#include <iconv.h>

#include <cerrno>

namespace orb {
namespace {

using namespace std::string_view_literals;

tl::unexpected<Problem> problemAfter(std::string_view text, std::string message) {
    return tl::unexpected(
        Problem{.line = 1 + static_cast<int>(std::ranges::count(text, '\n')), .message = std::move(message)});
}

std::string declaredEncoding(std::string_view bytes) {
    const std::string_view start = trimmed(bytes.substr(0, 200));
    const std::string_view declaration = start.starts_with("<?xml") ? start.substr(0, start.find("?>")) : "";
    const std::size_t quote = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (quote == std::string_view::npos) {
        return "UTF-8";
    }
    const std::string name(
        declaration.substr(quote + 1, declaration.find(declaration[quote], quote + 1) - quote - 1));
    // The declaration was readable byte by byte, so whatever it says, this is no wide encoding.
    if (equalsIgnoringCase(name.substr(0, 3), "UTF")) {
        return "UTF-8";
    }
    return equalsIgnoringCase(name, "Latin-1") ? "ISO-8859-1" : name;
}

std::string encodingOf(std::string_view bytes) {
    constexpr std::array signatures{
        std::pair("\xFF\xFE\0\0"sv, "UTF-32LE"), std::pair("\0\0\xFE\xFF"sv, "UTF-32BE"),
        std::pair("\xFF\xFE"sv, "UTF-16LE"),     std::pair("\xFE\xFF"sv, "UTF-16BE"),
        std::pair("<\0"sv, "UTF-16LE"),          std::pair("\0<"sv, "UTF-16BE"),
        std::pair("\xEF\xBB\xBF"sv, "UTF-8"),
    };
    for (const auto& [signature, encoding] : signatures) {
        if (bytes.starts_with(signature)) {
            return encoding;
        }
    }
    return declaredEncoding(bytes);
}

tl::expected<std::string, Problem> convert(std::string& bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return problemAfter(
            "", fmt::format("the encoding {} is unknown: save the file as UTF-8", inQuotes(encoding)));
    }
    const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);
    std::string text;
    std::vector<char> chunk(1 << 16);
    char* in = bytes.data();
    for (std::size_t inLeft = bytes.size(); inLeft > 0;) {
        char* out = chunk.data();
        std::size_t outLeft = chunk.size();
        const bool stopped =
            iconv(converter, &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) && errno != E2BIG;
        text.append(chunk.data(), out);
        if (stopped) {
            return problemAfter(text, fmt::format("malformed XML: the text is not valid {}", encoding));
        }
    }
    return text;
}

} // namespace

tl::expected<std::string, Problem> decodeToUtf8(std::string bytes) {
    if (const std::string encoding = encodingOf(bytes); encoding != "UTF-8") {
        auto converted = convert(bytes, encoding);
        if (!converted) {
            return converted;
        }
        bytes = std::move(*converted);
    }
    bytes.erase(0, bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (const std::optional<std::size_t> at = findUnwritable(bytes)) {
        const bool isControl = static_cast<unsigned char>(bytes[*at]) < 0x20;
        return problemAfter(std::string_view(bytes).substr(0, *at),
                            isControl
                                ? "malformed XML: a control character, which XML cannot hold"
                                : "malformed XML: the text is not UTF-8, and declares no other encoding");
    }
    return bytes;
}

} // namespace orb

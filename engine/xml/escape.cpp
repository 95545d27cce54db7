#include "engine/xml/escape.h"

namespace orb {
namespace {

void appendEscaped(std::string& xml, std::string_view text, bool inAttribute) {
    const auto isPlain = [](unsigned char c) {
        return c >= ' ' && c != '&' && c != '<' && c != '>' && c != '"';
    };
    const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(text, isPlain) - text.begin());
    xml += text.substr(0, plain);
    for (const char c : text.substr(plain)) {
        switch (c) {
        case '&':
            xml += "&amp;";
            break;
        case '<':
            xml += "&lt;";
            break;
        case '>':
            xml += "&gt;";
            break;
        case '\r':
            xml += "&#13;";
            break;
        case '"':
            xml += inAttribute ? "&quot;" : "\"";
            break;
        case '\n':
            xml += inAttribute ? "&#10;" : "\n";
            break;
        case '\t':
            xml += inAttribute ? "&#9;" : "\t";
            break;
        default:
            xml += c;
        }
    }
}

} // namespace

void appendAttribute(std::string& xml, std::string_view name, std::string_view value) {
    xml += ' ';
    xml += name;
    xml += "=\"";
    appendEscaped(xml, value, true);
    xml += '"';
}

void appendText(std::string& xml, std::string_view text) {
    appendEscaped(xml, text, false);
}

void appendLines(std::string& xml, std::size_t depth, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        xml.append(2 * depth, ' ').append(line) += '\n';
    }
}

} // namespace orb

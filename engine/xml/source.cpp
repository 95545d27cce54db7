#include "engine/xml/source.h"

#include "engine/model/values/text.h"

#include <fmt/core.h>

namespace orb {
namespace {

constexpr unsigned parseOptions = pugi::parse_full | pugi::parse_ws_pcdata | pugi::parse_fragment;

/// pugixml gives places as offsets into the text as UTF-8. This finds the starts of the lines in that
/// measure.
std::vector<std::ptrdiff_t> lineStartsOf(std::string_view bytes, pugi::xml_encoding encoding) {
    const bool isBigEndian = encoding == pugi::encoding_utf16_be || encoding == pugi::encoding_utf32_be;
    const std::size_t width = encoding == pugi::encoding_utf8 || encoding == pugi::encoding_latin1 ? 1
                              : encoding == pugi::encoding_utf16_le || encoding == pugi::encoding_utf16_be
                                  ? 2
                                  : 4;
    const char lineEnd = bytes.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::vector<std::ptrdiff_t> starts{0};
    if (encoding == pugi::encoding_utf8) {
        for (std::size_t at = 0; (at = bytes.find(lineEnd, at)) != std::string_view::npos;) {
            starts.push_back(static_cast<std::ptrdiff_t>(++at));
        }
        return starts;
    }
    std::ptrdiff_t offset = 0;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < width; ++i) {
            unit = unit << 8U | static_cast<unsigned char>(bytes[at + (isBigEndian ? i : width - 1 - i)]);
        }
        const bool isHalfOfAPair = unit >= 0xD800 && unit < 0xE000;
        offset += unit < 0x80 ? 1 : unit < 0x800 || isHalfOfAPair ? 2 : unit < 0x10000 ? 3 : 4;
        if (unit == static_cast<char32_t>(lineEnd)) {
            starts.push_back(offset);
        }
    }
    return starts;
}

pugi::xml_node nextInDocument(pugi::xml_node node) {
    if (node.first_child()) {
        return node.first_child();
    }
    while (node && !node.next_sibling()) {
        node = node.parent();
    }
    return node.next_sibling();
}

} // namespace

XmlSource::XmlSource(std::string_view bytes) {
    const pugi::xml_parse_result parsed = document_.load_buffer(bytes.data(), bytes.size(), parseOptions);
    lineStarts_ = lineStartsOf(bytes, parsed.encoding);
    if (parsed.status == pugi::status_out_of_memory) {
        problem_ = Problem{.line = lineAt(parsed.offset),
                           .message = "there is not enough memory to read on from here"};
        return;
    }
    if (!parsed) {
        const bool isAtEnd = parsed.offset + 2 >= std::ssize(bytes);
        refuse(lineAt(parsed.offset),
               isAtEnd ? "the file ends before its tags are closed" : parsed.description());
        return;
    }
    // pugixml would cut a value short at a reference to the character 0.
    for (const std::string_view null : {"&#0;", "&#x0;"}) {
        if (const std::size_t at = bytes.find(null);
            at != std::string_view::npos && bytes.rfind("<!", at) != bytes.rfind('<', at)) {
            refuse(lineAt(static_cast<std::ptrdiff_t>(at)), "a control character, which XML cannot hold");
        }
    }
    checkTopLevel();
    if (problem_) {
        return;
    }
    parsedText_ = root().name() - root().offset_debug();
    for (pugi::xml_node node = document_.first_child(); node && !problem_; node = nextInDocument(node)) {
        checkNode(node);
    }
}

int XmlSource::lineOf(pugi::xml_node node) const {
    return lineAt(node.offset_debug());
}

int XmlSource::lineOf(pugi::xml_attribute attribute) const {
    return lineAt(offsetOf(attribute.name()));
}

std::ptrdiff_t XmlSource::offsetOf(const char* parsed) const {
    return parsed - parsedText_;
}

int XmlSource::lineAt(std::ptrdiff_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

void XmlSource::refuse(int line, std::string_view reason) {
    if (!problem_) {
        problem_ = Problem{.line = line, .message = fmt::format("malformed XML: {}", reason)};
    }
}

void XmlSource::checkTopLevel() {
    for (const pugi::xml_node node : document_.children()) {
        const bool isText = node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
        if (isText && !trimmed(node.value()).empty()) {
            refuse(lineOf(node),
                   fmt::format("the text {} stands outside any element", inQuotes(trimmed(node.value()))));
        } else if (node.type() == pugi::node_element && node != root()) {
            refuse(lineOf(node), "a file has only one root element");
        }
    }
    if (!root()) {
        refuse(1, "the file holds no element");
    }
}

void XmlSource::checkText(const char* text) {
    while (*text >= ' ' && *text <= '~') { // Nearly all of a file, which is thus read only once.
        ++text;
    }
    if (const std::optional<std::size_t> at = *text == 0 ? std::nullopt : findUnwritable(text)) {
        const bool isControl = static_cast<unsigned char>(text[*at]) < 0x20;
        refuse(lineAt(offsetOf(&text[*at])), isControl ? "a control character, which XML cannot hold"
                                                       : "the text is not UTF-8: save the file as UTF-8");
    }
}

void XmlSource::checkAttributes(pugi::xml_node element) {
    names_.clear();
    for (const pugi::xml_attribute attribute : element.attributes()) {
        names_.emplace_back(attribute.name());
        checkText(attribute.name());
        checkText(attribute.value());
    }
    // Sort by length first, which mostly spares the comparing of letters.
    std::ranges::sort(names_, {}, [](std::string_view name) { return std::pair(name.size(), name); });
    if (const auto repeated = std::ranges::adjacent_find(names_); repeated != names_.end()) {
        refuse(lineOf(element), fmt::format("{} has {} twice", element.name(), *repeated));
    }
}

void XmlSource::checkNode(pugi::xml_node node) {
    checkText(node.name());
    checkText(node.value());
    if (node.type() == pugi::node_element) {
        checkAttributes(node);
    } else if (node.type() == pugi::node_comment) {
        const std::string_view comment = node.value();
        if (comment.find("--") != std::string_view::npos || comment.ends_with('-')) {
            refuse(lineOf(node), "a comment cannot hold --");
        }
    }
}

} // namespace orb

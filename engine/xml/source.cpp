#include "engine/xml/source.h"

#include "engine/model/result.h"
#include "engine/model/text.h"
#include "engine/xml/encoding.h"

#include <charconv>
#include <cstring>

namespace orb {
namespace {

// Entities are replaced here, since pugixml passes unknown ones through as text.
constexpr unsigned parseOptions = pugi::parse_cdata | pugi::parse_eol | pugi::parse_wconv_attribute |
                                  pugi::parse_comments | pugi::parse_pi | pugi::parse_doctype |
                                  pugi::parse_declaration | pugi::parse_ws_pcdata | pugi::parse_fragment;

std::optional<std::string> characterFor(std::string_view digits) {
    const int base = digits.starts_with('x') ? 16 : 10;
    digits.remove_prefix(base == 16 ? 1 : 0);
    std::uint32_t code = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), code, base);
    if (error != std::errc() || end != digits.end() || code == 0 || code > 0x10FFFF) {
        return std::nullopt;
    }
    std::string character = pugi::as_utf8(std::wstring(1, static_cast<wchar_t>(code)));
    return findUnwritable(character) ? std::nullopt : std::optional(std::move(character));
}

std::optional<std::string> replacementFor(std::string_view entity) {
    constexpr std::array named{std::pair("amp", "&"), std::pair("lt", "<"), std::pair("gt", ">"),
                               std::pair("quot", "\""), std::pair("apos", "'")};
    for (const auto& [name, character] : named) {
        if (entity == name) {
            return character;
        }
    }
    return entity.starts_with('#') ? characterFor(entity.substr(1)) : std::nullopt;
}

/// Replaces the entities in the value of a node or an attribute.
template <class Holder>
Result<> unescape(Holder holder) {
    std::string_view rest = holder.value();
    if (rest.find('&') == std::string_view::npos) {
        return {};
    }
    std::string text;
    for (std::size_t at = rest.find('&'); at != std::string_view::npos; at = rest.find('&')) {
        text += rest.substr(0, at);
        rest.remove_prefix(at);
        const std::size_t end = rest.substr(0, 32).find(';');
        if (end == std::string_view::npos) {
            return failure("an & must be written &amp;");
        }
        const std::optional<std::string> replacement = replacementFor(rest.substr(1, end - 1));
        if (!replacement) {
            return failure("{} stands for no character that XML can hold; an & is written &amp;",
                           inQuotes(rest.substr(0, end + 1)));
        }
        text += *replacement;
        rest.remove_prefix(end + 1);
    }
    holder.set_value((text += rest).c_str());
    return {};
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

XmlSource::XmlSource(std::string bytes) {
    auto decoded = decodeToUtf8(std::move(bytes));
    if (!decoded) {
        problem_ = std::move(decoded.error());
        return;
    }
    text_ = std::move(*decoded);
    const char* lineEnd = text_.find('\n') == std::string::npos ? "\r" : "\n";
    for (std::size_t at = text_.find(*lineEnd); at != std::string::npos; at = text_.find(*lineEnd, at + 1)) {
        lineStarts_.push_back(static_cast<std::ptrdiff_t>(at) + 1);
    }
    // Parsing in place overwrites the last character, which would otherwise be the file's own.
    text_ += '\n';
    const pugi::xml_parse_result parsed =
        document_.load_buffer_inplace(text_.data(), text_.size(), parseOptions, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) {
        problem_ = Problem{.line = lineAt(parsed.offset),
                           .message = "there is not enough memory to read on from here"};
        return;
    }
    if (!parsed) {
        const bool isAtEnd = parsed.offset + 2 >= std::ssize(text_);
        refuse(lineAt(parsed.offset),
               isAtEnd ? "the file ends before its tags are closed" : parsed.description());
        return;
    }
    checkTopLevel();
    for (pugi::xml_node node = document_.first_child(); node && !problem_; node = nextInDocument(node)) {
        checkNode(node);
    }
}

int XmlSource::lineOf(pugi::xml_node node) const {
    return lineAt(node.offset_debug());
}

int XmlSource::lineOf(pugi::xml_attribute attribute) const {
    return lineAt(attribute.name() - text_.data());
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

void XmlSource::checkAttributes(pugi::xml_node element) {
    names_.clear();
    for (const pugi::xml_attribute attribute : element.attributes()) {
        names_.emplace_back(attribute.name());
        const char* special = std::strpbrk(attribute.value(), "<&");
        if (special == nullptr) {
            continue;
        }
        if (std::strchr(special, '<') != nullptr) {
            refuse(lineOf(attribute),
                   fmt::format("{} holds a <, which must be written &lt;, or lacks its closing quote",
                               attribute.name()));
        } else if (const Result<> replaced = unescape(attribute); !replaced) {
            refuse(lineOf(attribute), fmt::format("{}: {}", attribute.name(), replaced.error()));
        }
    }
    // By length first, which mostly spares the comparing of letters.
    std::ranges::sort(names_, {}, [](std::string_view name) { return std::pair(name.size(), name); });
    if (const auto repeated = std::ranges::adjacent_find(names_); repeated != names_.end()) {
        refuse(lineOf(element), fmt::format("{} has {} twice", element.name(), *repeated));
    }
}

void XmlSource::checkNode(pugi::xml_node node) {
    if (node.type() == pugi::node_element) {
        checkAttributes(node);
    } else if (node.type() == pugi::node_pcdata) {
        if (const Result<> replaced = unescape(node); !replaced) {
            refuse(lineOf(node), replaced.error());
        }
    } else if (node.type() == pugi::node_comment) {
        const std::string_view comment = node.value();
        if (comment.find("--") != std::string_view::npos || comment.ends_with('-')) {
            refuse(lineOf(node), "a comment cannot hold --");
        }
    }
}

} // namespace orb

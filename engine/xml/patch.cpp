#include "engine/xml/patch.h"

#include "engine/model/values/text.h"
#include "engine/xml/escape.h"

#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace orb {

struct XmlTag::Patches {
    /// The file is parsed in place, so the address of a name or a value gives its offset in the text.
    std::size_t offsetOf(const char* parsed) const {
        return static_cast<std::size_t>(parsed - scratch.data());
    }

    std::string text;
    std::string scratch = text;
    /// Each patch's end offset and new text.
    std::map<std::size_t, std::pair<std::size_t, std::string>> byStart;
};

namespace {

pugi::xml_attribute attributeOf(pugi::xml_node node, std::string_view name) {
    return node.find_attribute(
        [&](pugi::xml_attribute each) { return equalsIgnoringCase(each.name(), name); });
}

} // namespace

bool XmlTag::is(std::string_view name) const {
    return equalsIgnoringCase(pugi::xml_node(node_).name(), name);
}

XmlTag XmlTag::parent() const {
    return {pugi::xml_node(node_).parent().internal_object(), *patches_};
}

bool XmlTag::hasChild(std::string_view name, std::string_view attribute, std::string_view value) const {
    return pugi::xml_node(node_).find_child([&](pugi::xml_node child) {
        return equalsIgnoringCase(child.name(), name) &&
               trimmed(attributeOf(child, attribute).value()) == value;
    });
}

std::optional<std::string> XmlTag::attribute(std::string_view name) const {
    const pugi::xml_attribute found = attributeOf(pugi::xml_node(node_), name);
    return found ? std::optional(std::string(trimmed(found.value()))) : std::nullopt;
}

std::vector<std::string> XmlTag::attributeNames() const {
    std::vector<std::string> names;
    for (const pugi::xml_attribute each : pugi::xml_node(node_).attributes()) {
        names.emplace_back(each.name());
    }
    return names;
}

void XmlTag::mapAttribute(std::string_view name, const TextMap& map) const {
    const pugi::xml_attribute found = attributeOf(pugi::xml_node(node_), name);
    const std::string old(trimmed(found.value()));
    if (const std::string mapped = found ? map(old) : old; mapped != old) {
        const std::string& text = patches_->text;
        const std::size_t start = patches_->offsetOf(found.name());
        const std::size_t quote = text.find_first_of("\"'", start);
        std::string replacement;
        appendAttribute(replacement, found.name(), mapped);
        patches_->byStart[start] = {text.find(text[quote], quote + 1) + 1, std::string(trimmed(replacement))};
    }
}

void XmlTag::mapPath(std::string_view name, const TextMap& map) const {
    mapAttribute(name, [&](const std::string& given) {
        std::string path = given;
        std::ranges::replace(path, '\\', '/');
        const std::string mapped = map(path);
        return mapped == path ? given : mapped;
    });
}

void XmlTag::mapText(const TextMap& map) const {
    constexpr std::string_view opening = "<![CDATA[";
    constexpr std::string_view closing = "]]>";
    for (const pugi::xml_node child : pugi::xml_node(node_).children()) {
        const bool isPlain = child.type() == pugi::node_pcdata;
        const std::string mapped =
            isPlain || child.type() == pugi::node_cdata ? map(child.value()) : child.value();
        if (mapped == child.value()) {
            continue;
        }
        const std::size_t start = patches_->offsetOf(child.value());
        const std::size_t end = patches_->text.find(isPlain ? "<" : closing, start);
        std::string escaped;
        appendText(escaped, mapped);
        if (isPlain) {
            patches_->byStart[start] = {end, escaped};
        } else if (mapped.find(closing) == std::string::npos) {
            patches_->byStart[start] = {end, mapped};
        } else {
            patches_->byStart[start - opening.size()] = {end + closing.size(), escaped};
        }
    }
}

std::optional<std::string> patchXml(const std::string& bytes,
                                    const std::function<void(const XmlTag&)>& visit) {
    XmlTag::Patches patches{bytes};
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer_inplace(
        patches.scratch.data(), patches.scratch.size(),
        pugi::parse_default | pugi::parse_comments | pugi::parse_pi | pugi::parse_ws_pcdata);
    if (!parsed) {
        return std::nullopt;
    }
    if (parsed.encoding != pugi::encoding_utf8) {
        std::ostringstream utf8;
        document.save(utf8, "", pugi::format_raw | pugi::format_no_declaration);
        const std::optional<std::string> patched = patchXml(utf8.str(), visit);
        return patched == utf8.str() ? bytes : patched;
    }
    document.find_node([&](pugi::xml_node node) {
        if (node.type() == pugi::node_element) {
            visit({node.internal_object(), patches});
        }
        return false;
    });
    if (patches.byStart.empty()) {
        return bytes;
    }
    std::string result;
    std::size_t copied = 0;
    for (const auto& [start, patch] : patches.byStart) {
        result.append(patches.text, copied, start - copied).append(patch.second);
        copied = patch.first;
    }
    result.append(patches.text, copied);
    return result;
}

} // namespace orb

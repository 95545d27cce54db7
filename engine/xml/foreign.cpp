#include "engine/xml/foreign.h"

#include "engine/model/values/limits.h"
#include "engine/model/values/text.h"
#include "engine/xml/escape.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace orb {
namespace {

bool nestsWithin(pugi::xml_node node, int levels) {
    const auto fits = [&](pugi::xml_node child) {
        return child.type() != pugi::node_element || nestsWithin(child, levels - 1);
    };
    return levels > 0 && !node.find_child(std::not_fn(fits));
}

bool holdsOnlyElements(pugi::xml_node element) {
    const auto isText = [](pugi::xml_node child) {
        return child.type() == pugi::node_cdata ||
               (child.type() == pugi::node_pcdata && !trimmed(child.value()).empty());
    };
    const auto isElement = [](pugi::xml_node child) { return child.type() == pugi::node_element; };
    return element.find_child(isElement) && !element.find_child(isText);
}

std::string startTag(pugi::xml_node element) {
    std::string xml = fmt::format("<{}", element.name());
    for (const pugi::xml_attribute attribute : element.attributes()) {
        appendAttribute(xml, attribute.name(), attribute.value());
    }
    return xml + (element.first_child() ? ">" : "/>");
}

void appendExactly(std::string& xml, pugi::xml_node node) {
    if (node.type() == pugi::node_pcdata) {
        appendText(xml, node.value());
    } else if (node.type() == pugi::node_cdata) {
        xml += fmt::format("<![CDATA[{}]]>", node.value());
    } else if (node.type() != pugi::node_element) {
        xml += commentText(node);
    } else {
        xml += startTag(node);
        for (const pugi::xml_node child : node.children()) {
            appendExactly(xml, child);
        }
        xml += node.first_child() ? fmt::format("</{}>", node.name()) : "";
    }
}

void collectLines(std::vector<std::string>& lines, pugi::xml_node node, const std::string& indent) {
    if (!holdsOnlyElements(node)) {
        appendExactly(lines.emplace_back(indent), node);
        return;
    }
    lines.push_back(indent + startTag(node));
    for (const pugi::xml_node child : node.children()) {
        if (child.type() != pugi::node_pcdata) {
            collectLines(lines, child, indent + "  ");
        }
    }
    lines.push_back(fmt::format("{}</{}>", indent, node.name()));
}

} // namespace

std::string commentText(pugi::xml_node node) {
    switch (node.type()) {
    case pugi::node_comment:
        return fmt::format("<!--{}-->", node.value());
    case pugi::node_pi:
        return fmt::format("<?{}{}{}?>", node.name(), *node.value() != 0 ? " " : "", node.value());
    case pugi::node_doctype:
        return fmt::format("<!DOCTYPE {}>", node.value());
    default:
        return {};
    }
}

std::optional<std::vector<std::string>> foreignLines(pugi::xml_node node) {
    if (!nestsWithin(node, limits::nesting)) {
        return std::nullopt;
    }
    std::vector<std::string> lines;
    if (node.type() == pugi::node_pcdata) {
        appendText(lines.emplace_back(), trimmed(node.value()));
    } else {
        collectLines(lines, node, "");
    }
    return lines;
}

} // namespace orb

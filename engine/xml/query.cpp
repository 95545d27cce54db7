#include "engine/xml/query.h"

#include "engine/model/values/value_text.h"
#include "engine/model/world/problem.h"
#include "engine/platform/plain_locale.h"
#include "engine/xml/escape.h"
#include "engine/xml/world_writer.h"

#include <pugixml.hpp>

namespace orb {
namespace {

/// Describes matches, counting each parent's children once.
class MatchPrinter {
public:
    std::string lineFor(const pugi::xpath_node& match) {
        if (const pugi::xml_attribute attribute = match.attribute()) {
            return withValue(fmt::format("{}/@{}", pathOf(match.parent()), attribute.name()),
                             attribute.value());
        }
        const pugi::xml_node node = match.node();
        if (node.type() != pugi::node_element) {
            return node.parent() ? withValue(pathOf(node), node.value()) : "/";
        }
        const bool isElement = kindNamed(node.name()) && node.attribute("ID");
        std::string line =
            isElement ? fmt::format("{} {}", node.attribute("ID").value(), node.name()) : pathOf(node);
        for (const char* name : {"Type", "Name"}) {
            if (const char* value = node.attribute(name).value(); *value != 0) {
                appendAttribute(line, name, value);
            }
        }
        return line;
    }

private:
    static std::string withValue(std::string line, std::string_view value) {
        appendAttribute(line, "Value", value);
        return line;
    }

    static std::string_view tagOf(pugi::xml_node node) {
        if (node.type() == pugi::node_element) {
            return node.name();
        }
        return node.type() == pugi::node_comment ? "comment()" : "text()";
    }

    std::string pathOf(pugi::xml_node node) {
        if (!indices_.contains(node.internal_object())) {
            std::unordered_map<std::string_view, std::size_t> counts;
            for (const pugi::xml_node sibling : node.parent().children()) {
                indices_[sibling.internal_object()] = ++counts[tagOf(sibling)];
            }
        }
        const std::string step = pathStep(tagOf(node), indices_.at(node.internal_object()));
        return node.parent().parent() ? pathOf(node.parent()) + "/" + step : step;
    }

    std::unordered_map<const void*, std::size_t> indices_;
};

std::vector<std::string> evaluate(const pugi::xpath_query& compiled, const pugi::xml_document& document) {
    if (compiled.return_type() == pugi::xpath_type_number) {
        const double number = compiled.evaluate_number(document);
        return {std::isnan(number) ? "NaN" : formatNumber(number)};
    }
    if (compiled.return_type() != pugi::xpath_type_node_set) {
        return {compiled.evaluate_string(document)};
    }
    pugi::xpath_node_set matches = compiled.evaluate_node_set(document);
    matches.sort();
    MatchPrinter printer;
    std::vector<std::string> lines;
    lines.reserve(matches.size());
    for (const pugi::xpath_node& match : matches) {
        lines.push_back(printer.lineFor(match));
    }
    return lines;
}

} // namespace

Result<std::vector<std::string>> query(const World& world, const std::string& xpath) {
    const PlainLocale locale;
    try {
        const pugi::xpath_query compiled(xpath.c_str());
        // The document is parsed from text, not built node by node, so that pugixml can sort matches quickly.
        std::string xml = writeWorld(world, Detail::WithDefaults);
        pugi::xml_document document;
        document.load_buffer_inplace(xml.data(), xml.size(), pugi::parse_default | pugi::parse_comments);
        return evaluate(compiled, document);
    } catch (const pugi::xpath_exception& error) {
        return failure("the XPath cannot be read at character {}: {}", error.result().offset + 1,
                       error.what());
    }
}

} // namespace orb

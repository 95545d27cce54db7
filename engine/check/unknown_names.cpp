#include "engine/check/unknown_names.h"

#include "engine/model/elements/attachment.h"
#include "engine/model/values/text.h"

#include <fmt/core.h>

namespace orb {

void reportUnknownNames(const Report& report, std::string_view typeName, const Markup& markup,
                        const std::function<std::string_view(std::string_view)>& nearestAttribute) {
    for (const ForeignAttribute& attribute : markup.attributes) {
        if (attribute.name.starts_with("xmlns") || attribute.name.starts_with("xsi:")) {
            continue;
        }
        report.add(Severity::Warning,
                   fmt::format("a {} has no {}, so it is kept but does nothing; the nearest name is {}",
                               typeName, attribute.name, nearestAttribute(attribute.name)),
                   "/@" + attribute.name);
    }
    std::vector<std::string_view> tags{"Physics",        "Material", "Layer",      "Property", "Event",
                                       "CollisionLayer", "Pair",     "Constraint", "Fracture", "Piece",
                                       "Area",           "Instance", "Member",     "Rope"};
    tags.insert(tags.end(), kindNames.begin(), kindNames.end());
    tags.insert(tags.end(), attachmentTags.begin(), attachmentTags.end());
    std::unordered_map<std::string_view, std::size_t> counts;
    for (const ForeignNode& node : markup.nodes) {
        const std::string_view tag = node.tag.empty() ? std::string_view("text()") : node.tag;
        const std::string message =
            !node.complaint.empty()
                ? fmt::format("{}. So the {} is kept but does nothing", node.complaint, tag)
            : node.tag.empty()
                ? fmt::format("the text {} is kept but does nothing", inQuotes(node.lines.front()))
                : fmt::format(
                      "there is no element {}, so it is kept but does nothing; the nearest name is {}", tag,
                      nearestName(tag, tags));
        report.child(tag, counts[tag]++, node.line).add(Severity::Warning, message);
    }
}

} // namespace orb

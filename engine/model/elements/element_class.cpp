#include "engine/model/elements/element_class.h"

#include "engine/model/elements/table_row.h"
#include "engine/model/values/text.h"

#include <fmt/format.h>

namespace orb {

const Table<ElementClass>& tableOf(const ElementClass& /*type*/) {
    static const Table<ElementClass> table{
        row<&ElementClass::name, ElementClass>({.name = "Name",
                                                .help = "What an Element's Class says.",
                                                .saving = Saving::Always,
                                                .spelling = ValueKind::Key,
                                                .role = Role::Name}),
        row<&ElementClass::color, ElementClass>(
            {.name = "Color", .help = "Of its label on the canvas.", .range = range::fraction}),
    };
    return table;
}

const ElementClass* classOf(const Classes* classes, const Element& element) {
    if (classes == nullptr || element.className.empty()) {
        return nullptr;
    }
    const auto found = std::ranges::find(*classes, element.className, &ElementClass::name);
    return found == classes->end() ? nullptr : &*found;
}

std::vector<CustomProperty> allPropertiesOf(const Classes* classes, const Element& element) {
    std::vector<CustomProperty> all = element.properties;
    if (const ElementClass* type = classOf(classes, element)) {
        for (const auto& [usual, choices] : type->fields) {
            if (std::ranges::find(all, usual.name, &CustomProperty::name) == all.end()) {
                all.push_back({usual.name, usual.type, usual.value});
            }
        }
    }
    return all;
}

std::vector<std::string> splitChoices(std::string_view text) {
    std::vector<std::string> choices;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(','));
        if (!trimmed(part).empty()) {
            choices.emplace_back(trimmed(part));
        }
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return choices;
}

std::string joinChoices(const std::vector<std::string>& choices) {
    return fmt::format("{}", fmt::join(choices, ", "));
}

} // namespace orb

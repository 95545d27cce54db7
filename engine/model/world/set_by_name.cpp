#include "engine/model/world/set_by_name.h"

#include "engine/model/values/value_text.h"

namespace orb {
namespace {

bool isSettable(const PropertyInfo& property) {
    return property.topic != Topic::Hidden && property.role != Role::Type && !property.editorOnly;
}

} // namespace

std::vector<std::string> settableNamesOf(const Element& element, const BehaviourTypes* types) {
    std::vector<std::string> names;
    const auto add = [&](std::string_view name) {
        if (std::ranges::find(names, name) == names.end()) {
            names.emplace_back(name);
        }
    };
    for (const Behaviour& behaviour : allOfType<Behaviour>(element.attachments)) {
        std::ranges::for_each(behaviourType(types, behaviour.type).parameters, add, &Parameter::name);
    }
    std::ranges::for_each(element.properties, add, &CustomProperty::name);
    for (const PropertyInfo& property : tableOf(element) | std::views::filter(isSettable)) {
        add(property.name);
    }
    return names;
}

Result<> setByName(Element& element, const BehaviourTypes* types, const std::string& name,
                   const std::string& text) {
    const auto named = [&](const std::string& reason) { return fmt::format("{}: {}", name, reason); };
    for (Attachment& attachment : element.attachments) {
        const auto* behaviour = std::get_if<Behaviour>(&attachment);
        if (const Parameter* parameter =
                behaviour != nullptr ? findInAnyCase(behaviourType(types, behaviour->type).parameters, name)
                                     : nullptr) {
            return parseParameter(*parameter, text)
                .and_then([&](const Value& value) {
                    return setField(attachment, parameter->name, spellParameter(*parameter, value));
                })
                .map_error(named);
        }
    }
    if (const auto custom = std::ranges::find(element.properties, name, &CustomProperty::name);
        custom != element.properties.end()) {
        return parseValue(*findProperty(tableOf(*custom), "Value"), text)
            .map([&](Value value) { custom->value = std::move(value); })
            .map_error(named);
    }
    const Property<Element>* property = findInAnyCase(tableOf(element), name);
    if (property == nullptr || !isSettable(*property)) {
        return failure("{}: a {} has none; the nearest name is {}", inQuotes(name), typeNameOf(element),
                       nearestProperty(name, tableOf(element)));
    }
    return parseOverride(*property, text)
        .map([&](const Value& value) { property->set(element, value); })
        .map_error(named);
}

} // namespace orb

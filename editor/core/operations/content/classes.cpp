#include "editor/core/operations/content/classes.h"

#include "engine/model/values/arithmetic.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/project/project_rewrite.h"

namespace orb {

Result<ElementClass::Field> fieldFrom(const std::string& name, CustomType type, const std::string& value,
                                      const std::string& choices) {
    ElementClass::Field field{makeCustomProperty(type),
                              type == CustomType::Text ? splitChoices(choices) : std::vector<std::string>()};
    field.property.name = trimmed(name);
    const PropertyInfo& info = *findProperty(tableOf(field.property), "Value");
    if (!trimmed(value).empty() && type != CustomType::Element) {
        const Result<Value> parsed = parseValue(
            info, type == CustomType::Number ? evaluate(value).map(formatNumber).value_or(value) : value);
        if (!parsed) {
            return failure("{}: {}", inQuotes(name), parsed.error());
        }
        field.property.value = *parsed;
    } else if (!field.choices.empty()) {
        field.property.value = field.choices.front();
    }
    if (!field.choices.empty() &&
        std::ranges::find(field.choices, std::get<std::string>(field.property.value)) ==
            field.choices.end()) {
        return failure("{}: the default must be one of the choices", inQuotes(name));
    }
    return field;
}

Result<> checkNames(const Classes& classes) {
    std::set<std::string> names{""};
    for (const ElementClass& type : classes) {
        if (!names.insert(type.name).second) {
            return failure("Each Class needs a name that no other has");
        }
        std::set<std::string> fields{""};
        for (const ElementClass::Field& field : type.fields) {
            if (!fields.insert(field.property.name).second) {
                return failure("Each property of {} needs a name that no other has", inQuotes(type.name));
            }
        }
    }
    return {};
}

Classes mergeClasses(const Classes& seen, const std::vector<std::pair<std::string, ElementClass>>& mine,
                     const Classes& onDisk, std::vector<std::string>& contested) {
    // A list of none or one, so that a Class which is missing compares like any other.
    const auto named = [](const Classes& classes, const std::string& name) {
        const auto found = std::ranges::find(classes, name, &ElementClass::name);
        return found == classes.end() ? Classes() : Classes{*found};
    };
    Classes merged;
    std::set<std::string> settled;
    const auto settle = [&](const std::string& name, const Classes& own) {
        const Classes old = named(seen, name);
        const Classes other = named(onDisk, name);
        if (!areAlike(own, old) && !areAlike(other, old) && !areAlike(own, other)) {
            contested.push_back(name);
        }
        std::ranges::copy(areAlike(own, old) ? other : own, std::back_inserter(merged));
        settled.insert(name);
    };
    for (const auto& [oldName, type] : mine) {
        if (oldName.empty() && !named(seen, type.name).empty()) {
            merged.push_back(type); // A new Class takes a name that another has given up.
        } else {
            settle(oldName.empty() ? type.name : oldName, {type});
        }
    }
    for (const ElementClass& type : onDisk) {
        if (!settled.contains(type.name)) {
            settle(type.name, {});
        }
    }
    return merged;
}

} // namespace orb

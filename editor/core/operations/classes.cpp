#include "editor/core/operations/classes.h"

#include "editor/core/inspect/arithmetic.h"
#include "engine/model/text.h"
#include "engine/model/value_text.h"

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

void followClassRenames(Transaction& edit, const std::map<std::string, ClassRenames>& renames) {
    Ids users;
    for (const ElementPtr& element : edit.world().elements()) {
        if (renames.contains(element->className) && element->instance == Id::None) {
            users.push_back(element->id);
        }
    }
    for (const Id id : users) {
        edit.modify(id, [&](Element& element) {
            const auto& [name, fields] = renames.at(element.className);
            element.className = name;
            for (CustomProperty& property : element.properties) {
                property.name = fields.contains(property.name) ? fields.at(property.name) : property.name;
            }
        });
    }
}

} // namespace orb

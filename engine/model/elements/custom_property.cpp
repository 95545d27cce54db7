#include "engine/model/elements/custom_property.h"

#include "engine/model/elements/table_row.h"

namespace orb {
namespace {

Table<CustomProperty> tableWith(ValueKind kind, Value defaultValue, Range allowed = {}) {
    Property<CustomProperty> value{{.name = "Value",
                                    .help = "A value of the Type.",
                                    .range = allowed,
                                    .saving = Saving::Always,
                                    .role = Role::CustomValue,
                                    .scrubStep = 1}};
    value.kind = kind;
    value.defaultValue = std::move(defaultValue);
    value.get = [](const CustomProperty& property) { return property.value; };
    value.set = [](CustomProperty& property, const Value& given) { property.value = given; };
    return {
        row<&CustomProperty::name, CustomProperty>({.name = "Name",
                                                    .help = "Unique on its Element.",
                                                    .saving = Saving::Always,
                                                    .spelling = ValueKind::Key,
                                                    .role = Role::Name}),
        row<&CustomProperty::type, CustomProperty>({.name = "Type",
                                                    .help = "The kind of value.",
                                                    .saving = Saving::Always,
                                                    .choices = customTypeNames,
                                                    .role = Role::Type}),
        value,
    };
}

} // namespace

const Table<CustomProperty>& tableOf(const CustomProperty& property) {
    static const std::array tables{
        tableWith(ValueKind::Text, std::string()),
        tableWith(ValueKind::Number, 0.0, {.allowsInfinity = true}),
        tableWith(ValueKind::Bool, false),
        tableWith(ValueKind::Vector, Vec2{}),
        tableWith(ValueKind::Color, Color{}, range::fraction),
        tableWith(ValueKind::Reference, Id::None),
    };
    return tables[static_cast<std::size_t>(property.type)];
}

CustomProperty makeCustomProperty(CustomType type) {
    CustomProperty property{.type = type};
    property.value = findProperty(tableOf(property), "Value")->defaultValue;
    return property;
}

} // namespace orb

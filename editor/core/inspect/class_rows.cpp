#include "editor/core/inspect/class_rows.h"

namespace orb {

namespace {

using SharedIds = std::shared_ptr<const Ids>;

Row classRow(const World& world, const SharedIds& ids) {
    const Element& first = world.at(ids->front());
    Row row = makeRow("Class", *findProperty(tableOf(first), "Class"), first.className);
    row.suggestions = {""};
    std::ranges::transform(world.settings.classes ? *world.settings.classes : Classes(),
                           std::back_inserter(row.suggestions), &ElementClass::name);
    for (const Id id : *ids) {
        row.merge(world.at(id).className);
    }
    row.revise = [ids](Transaction& edit, const Revision& revision) {
        for (const Id id : *ids) {
            edit.modify(id, [&](Element& element) {
                element.className = std::get<std::string>(revision(element.className));
            });
        }
    };
    return row;
}

/// Returns the Element's own value for the field `usual`, or the default if it has no value of that type.
const Value& valueIn(const Element& element, const CustomProperty& usual) {
    const auto own = std::ranges::find(element.properties, usual.name, &CustomProperty::name);
    return own != element.properties.end() && own->type == usual.type ? own->value : usual.value;
}

/// A default value is not stored, so that the field goes on following the Class. A prefab's member cannot
/// drop a property, so it stores the default.
void setField(Element& element, const CustomProperty& usual, Value value) {
    auto own = std::ranges::find(element.properties, usual.name, &CustomProperty::name);
    if (value == usual.value && (element.recipe == Id::None || own == element.properties.end())) {
        std::erase_if(element.properties,
                      [&](const CustomProperty& each) { return each.name == usual.name; });
        return;
    }
    own = own == element.properties.end() ? element.properties.insert(own, {usual.name}) : own;
    own->type = usual.type;
    own->value = std::move(value);
}

Row fieldRow(const World& world, const SharedIds& ids, const ElementClass::Field& field) {
    const CustomProperty& usual = field.property;
    PropertyInfo info = *findProperty(tableOf(usual), "Value");
    info.defaultValue = usual.value;
    info.saving = Saving::UnlessDefault;
    info.help = "A property of its Class.";
    Row row = makeRow(fmt::format("Field {} {} {}", customTypeNames[static_cast<std::size_t>(usual.type)],
                                  usual.name, joinChoices(field.choices)),
                      info, valueIn(world.at(ids->front()), usual));
    row.label = usual.name;
    row.suggestions = usual.type == CustomType::Text ? field.choices : std::vector<std::string>();
    for (const Id id : *ids) {
        row.merge(valueIn(world.at(id), usual));
    }
    row.revise = [ids, usual](Transaction& edit, const Revision& revision) {
        for (const Id id : *ids) {
            edit.modify(
                id, [&](Element& element) { setField(element, usual, revision(valueIn(element, usual))); });
        }
    };
    return row;
}

} // namespace

std::optional<Section> classSection(const World& world, const Ids& ids) {
    const Element& first = world.at(ids.front());
    if (!world.settings.classes && first.className.empty()) {
        return std::nullopt;
    }
    const auto shared = std::make_shared<const Ids>(ids);
    Section section{.title = "Class", .rows = {classRow(world, shared)}};
    if (const ElementClass* type =
            section.rows.front().mixed.any() ? nullptr : classOf(world.settings.classes.get(), first)) {
        for (const ElementClass::Field& field : type->fields) {
            section.rows.push_back(fieldRow(world, shared, field));
        }
    }
    return section;
}

} // namespace orb

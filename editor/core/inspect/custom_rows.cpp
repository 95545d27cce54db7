#include "editor/core/inspect/custom_rows.h"

#include "engine/model/values/text.h"

namespace orb {

namespace {

using Properties = std::vector<CustomProperty>;

/// The Elements or the Area whose properties a section edits.
struct Holders {
    std::function<void(const World&, const std::function<void(const Properties&)>&)> visit;
    std::function<void(Transaction&, const std::function<void(Properties&)>&)> modify;

    bool anyHas(const World& world, const std::string& name) const {
        bool isFound = false;
        visit(world, [&](const Properties& all) {
            isFound = isFound || std::ranges::find(all, name, &CustomProperty::name) != all.end();
        });
        return isFound;
    }
};

template <class List>
auto* customNamed(List& properties, const std::string& name) {
    const auto found = std::ranges::find(properties, name, &CustomProperty::name);
    return found == properties.end() ? nullptr : &*found;
}

/// Returns the row for `custom`, or unset unless all the holders have that property.
std::optional<Row> customRow(const World& world, const Holders& holders, const CustomProperty& custom) {
    const Property<CustomProperty>& info = *findProperty(tableOf(custom), "Value");
    Row row =
        makeRow(fmt::format("{} {}", customTypeNames[static_cast<std::size_t>(custom.type)], custom.name),
                info, custom.value);
    row.label = custom.name;
    bool isShared = true;
    holders.visit(world, [&](const Properties& all) {
        const CustomProperty* same = customNamed(all, custom.name);
        isShared = isShared && same != nullptr && same->type == custom.type;
        if (isShared) {
            row.merge(same->value);
        }
    });
    row.revise = [holders, name = custom.name](Transaction& edit, const Revision& revision) {
        holders.modify(edit, [&](Properties& all) {
            customNamed(all, name)->value = revision(customNamed(all, name)->value);
        });
    };
    row.rename = [holders, name = custom.name](Transaction& edit, const std::string& typed) {
        const std::string wanted(trimmed(typed));
        if (wanted != name && (wanted.empty() || holders.anyHas(edit.world(), wanted))) {
            Transaction::refuse("A custom property needs a name that no other beside it has");
        }
        holders.modify(edit, [&](Properties& all) { customNamed(all, name)->name = wanted; });
    };
    row.remove = [holders, name = custom.name](Transaction& edit) {
        holders.modify(
            edit, [&](Properties& all) { all.erase(std::ranges::find(all, name, &CustomProperty::name)); });
    };
    return isShared ? std::optional(std::move(row)) : std::nullopt;
}

void addCustom(Transaction& edit, const Holders& holders, std::size_t type) {
    CustomProperty property = makeCustomProperty(static_cast<CustomType>(type));
    property.name = customTypeNames[type];
    for (int number = 2; holders.anyHas(edit.world(), property.name); ++number) {
        property.name = fmt::format("{}{}", customTypeNames[type], number);
    }
    holders.modify(edit, [&](Properties& all) { all.push_back(property); });
}

Section sectionOf(const World& world, std::string title, const Holders& holders, const Properties& first) {
    Section section{.title = std::move(title), .actionTitle = "Add Property"};
    for (const CustomProperty& custom : first) {
        if (std::optional<Row> row = customRow(world, holders, custom)) {
            section.rows.push_back(std::move(*row));
        }
    }
    for (std::size_t type = 0; type < customTypeNames.size(); ++type) {
        section.actions.push_back({std::string(customTypeNames[type]),
                                   [holders, type](Transaction& edit) { addCustom(edit, holders, type); }});
    }
    return section;
}

/// Changes an Area's properties. An Area is listed in `areas` only while it has something to store.
void modifyArea(std::vector<Area>& areas, Cell cell, const std::function<void(Properties&)>& change) {
    auto area = std::ranges::find(areas, cell, &Area::cell);
    if (area == areas.end()) {
        area = areas.insert(std::ranges::find_if(areas, [&](const Area& each) { return each.cell() > cell; }),
                            {cell.x, cell.y});
    }
    change(area->properties);
    if (area->properties.empty() && area->markup == Markup{area->markup.line}) {
        areas.erase(area);
    }
}

} // namespace

Section customSection(const World& world, const Ids& ids) {
    const auto shared = std::make_shared<const Ids>(ids);
    const Holders holders{[shared](const World& now, const auto& visit) {
                              std::ranges::for_each(*shared, [&](Id id) { visit(now.at(id).properties); });
                          },
                          [shared](Transaction& edit, const auto& change) {
                              for (const Id id : *shared) {
                                  edit.modify(id, [&](Element& element) { change(element.properties); });
                              }
                          }};
    Section section = sectionOf(world, "Custom Properties", holders, world.at(ids.front()).properties);
    section.startsFolded = section.rows.empty();
    return section;
}

Section areaSection(const World& world, Cell cell) {
    const Holders holders{
        [cell](const World& now, const auto& visit) { visit(now.settings.propertiesOf(cell)); },
        [cell](Transaction& edit, const auto& change) { modifyArea(edit.settings().areas, cell, change); }};
    Section section = sectionOf(world, fmt::format("Area {}, {}", cell.x, cell.y), holders,
                                world.settings.propertiesOf(cell));
    for (Row& row : section.rows) {
        row.key.insert(0, section.title);
    }
    return section;
}

} // namespace orb

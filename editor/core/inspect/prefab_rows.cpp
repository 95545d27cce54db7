#include "editor/core/inspect/prefab_rows.h"

#include "editor/core/operations/prefabs/prefab_files.h"
#include "editor/core/outline/outline_tree.h"
#include "engine/model/recipes/prefab.h"
#include "engine/model/values/text.h"

namespace orb {

namespace {

void offerChoices(Row& row, Id instance, const Override& given) {
    row.revert = [=](Transaction& edit) { revertOverrides(edit, instance, {given}); };
    if (!given.isLost) {
        row.apply = [=](Transaction& edit) { applyOverrides(edit, instance, {given}); };
    }
}

Section instanceSection(const Instance& instance) {
    Section section{.title = "Prefab",
                    .actionTitle = "Edit Prefab",
                    .actions = {{.label = "Edit Prefab", .command = "editPrefab"}}};
    for (const Property<Instance>& property : tableOf(instance)) {
        if (property.topic == Topic::Hidden) {
            continue;
        }
        Row& row = section.rows.emplace_back(makeRow("Instance", property, property.get(instance)));
        row.revise = [&property, id = instance.id](Transaction& edit, const Revision& revision) {
            modifyInstance(edit, id, [&](Instance& changed) {
                property.set(changed, checked(property, revision(property.get(changed))));
            });
            if (property.kind == ValueKind::Path) {
                refreshPrefabs(edit);
            }
        };
    }
    return section;
}

Section overrideSection(const World& world, const Instance& instance) {
    constexpr std::size_t mostShown = 40;
    const std::vector<Override> overrides = overridesOf(instance);
    Section section{.title = "Overrides", .actionTitle = "Revert or Apply All…"};
    for (const Override& each : overrides | std::views::take(mostShown)) {
        const PropertyInfo info{
            .name = "Override",
            .help =
                each.isLost
                    ? "The prefab no longer has what this was for. It is kept, in case that comes back."
                    : "This Instance differs from its prefab here. Places are in the prefab's coordinates."};
        Row& row = section.rows.emplace_back(makeRow(
            fmt::format("{} {} {}{} {}", toInt(each.member), static_cast<int>(each.of), each.name, each.field,
                        each.isLost),
            info,
            fmt::format("{}: {}",
                        each.of == Override::Of::Attached && each.name.starts_with(Wire::tag) ? "Wire"
                                                                                              : each.name,
                        each.value.substr(0, each.value.find('\n')))));
        row.label = each.of == Override::Of::Removal && !each.isLost ? "Part"
                    : each.isLost || !world.contains(each.member)
                        ? fmt::format("Gone: {}", toInt(each.member))
                        : titleOf(world.at(each.member));
        row.isReadOnly = true;
        offerChoices(row, instance.id, each);
    }
    section.actions = {{.label = "Revert to the Prefab", .command = "revertOverrides"},
                       {.label = "Apply to the Prefab", .command = "applyOverrides"}};
    return section;
}

} // namespace

std::vector<Section> prefabSections(const World& world, const Ids& ids) {
    const InstancePtr instance = findInstance(world.settings, world.at(ids.front()).recipe);
    if (!instance || std::ranges::any_of(ids, [&](Id id) { return world.at(id).recipe != instance->id; })) {
        return {};
    }
    std::vector<Section> sections{instanceSection(*instance), overrideSection(world, *instance)};
    std::erase_if(sections, [](const Section& section) { return section.rows.empty(); });
    return sections;
}

void markOverrides(std::vector<Row>& rows, const World& world, Id element, const std::string& attachment) {
    const InstancePtr instance = findInstance(world.settings, world.at(element).recipe);
    for (const Override& each : instance ? overridesOf(*instance) : std::vector<Override>()) {
        for (Row& row : rows) {
            const bool isCustom = row.info.role == Role::CustomValue;
            const bool isIt = !attachment.empty()
                                  ? each.of == Override::Of::Attached && each.name == attachment &&
                                        equalsIgnoringCase(each.field, row.info.name)
                              : each.of == Override::Of::Custom
                                  ? isCustom && row.label == each.name
                                  : each.of == Override::Of::Property && row.info.name == each.name;
            if (each.member == element && isIt) {
                offerChoices(row, instance->id, each);
            }
        }
    }
}

} // namespace orb

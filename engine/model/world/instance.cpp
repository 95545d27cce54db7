#include "engine/model/world/instance.h"

#include "engine/model/elements/table_row.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

namespace orb {

bool Member::overrides(std::string_view property) const {
    return std::ranges::any_of(markup.attributes, [&](const ForeignAttribute& each) {
        return equalsIgnoringCase(each.name, property);
    });
}

void Member::revert(std::string_view property) {
    std::erase_if(markup.attributes,
                  [&](const ForeignAttribute& each) { return equalsIgnoringCase(each.name, property); });
}

const Member* Instance::memberOf(Id original) const {
    const auto found = std::ranges::lower_bound(members, original, {}, &Member::of);
    return found != members.end() && found->of == original ? &*found : nullptr;
}

Member* Instance::memberWith(Id element) {
    const auto found = std::ranges::find(members, element, &Member::id);
    return found == members.end() ? nullptr : &*found;
}

const Member* Instance::memberWith(Id element) const {
    const auto found = std::ranges::find(members, element, &Member::id);
    return found == members.end() ? nullptr : &*found;
}

const Table<Member>& tableOf(const Member& /*member*/) {
    static const Table<Member> table{
        row<&Member::of, Member>(
            {.name = "Of", .help = "The ID of an Element in the prefab.", .saving = Saving::Always}),
        row<&Member::id, Member>({.name = "ID", .help = "Its ID in this file.", .role = Role::Id}),
        row<&Member::isRemoved, Member>(
            {.name = "Removed", .help = "This Instance leaves it out, with its children and its Joints."}),
    };
    return table;
}

const Table<Instance>& tableOf(const Instance& /*instance*/) {
    static const Table<Instance> table{
        row<&Instance::id, Instance>({.name = "ID",
                                      .help = "From 5,000,000 to 5,999,999.",
                                      .topic = Topic::Hidden,
                                      .saving = Saving::Always,
                                      .role = Role::Id}),
        row<&Instance::name, Instance>({.name = "Name", .help = "For the Outline.", .role = Role::Name}),
        row<&Instance::file, Instance>({.name = "File",
                                        .help = "The *.prefab.xml.",
                                        .saving = Saving::Always,
                                        .spelling = ValueKind::Path}),
        row<&Instance::position, Instance>({.name = "Position",
                                            .help = "Where the prefab's origin is.",
                                            .unit = "px",
                                            .range = range::coordinate}),
        row<&Instance::angle, Instance>({.name = "Angle",
                                         .help = "Turns all of it about its Position.",
                                         .unit = "°",
                                         .range = range::coordinate}),
        row<&Instance::scale, Instance>({.name = "Scale",
                                         .help = "Resizes all of it. Masses and strengths grow to match.",
                                         .range = instanceScales}),
        row<&Instance::isMirrored, Instance>(
            {.name = "Mirrored", .help = "Swaps its left and right, before it is turned."}),
        row<&Instance::group, Instance>(
            {.name = "Group", .help = "The Group of all its members.", .topic = Topic::Hidden}),
        row<&Instance::behind, Instance>(
            {.name = "Behind",
             .help =
                 "The child of the StaticBody before which its static members go. With none, they go last.",
             .topic = Topic::Hidden}),
    };
    return table;
}

std::string titleOf(const Instance& instance) {
    const std::string file = instance.file.substr(instance.file.rfind('/') + 1);
    return instance.name.empty() ? file.substr(0, file.find('.')) : instance.name;
}

void remapIds(Instance& instance, const std::function<Id(Id)>& mapping) {
    const PropertyInfo reference{.kind = ValueKind::Reference};
    instance.id = mapping(instance.id);
    instance.behind = mapping(instance.behind);
    std::ranges::transform(instance.standIns, instance.standIns.begin(), mapping);
    for (Member& member : instance.members) {
        member.id = mapping(member.id);
        for (auto& [name, text] : member.markup.attributes) {
            const bool isEnd = equalsIgnoringCase(name, "BodyA") || equalsIgnoringCase(name, "BodyB");
            if (const Result<Value> body = isEnd ? parseValue(reference, text) : failure("")) {
                text = formatValue(reference, mapping(std::get<Id>(*body)));
            }
        }
        for (AttachmentOverride& given : member.attachments) {
            given.mapValues([&](Attachment& attachment) { mapReferences(attachment, mapping); });
        }
        for (CustomProperty& property : member.properties) {
            if (Id* target = std::get_if<Id>(&property.value)) {
                *target = mapping(*target);
            }
        }
    }
}

} // namespace orb

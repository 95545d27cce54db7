#include "engine/check/instance_checker.h"

#include "engine/check/unknown_names.h"
#include "engine/model/recipes/instantiation.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/validity.h"

namespace orb {

namespace {

void checkOverrides(const Report& report, const World& world, const Member& member) {
    const Element& element = world.at(member.id);
    Element unknown = makeElement(element.kind(), 0);
    unknown.data = element.data;
    unknown.markup.nodes = member.markup.nodes;
    for (const ForeignAttribute& given : member.markup.attributes) {
        const auto property = std::ranges::find_if(tableOf(element), [&](const PropertyInfo& row) {
            return equalsIgnoringCase(row.name, given.name);
        });
        if (property == tableOf(element).end()) {
            unknown.markup.attributes.push_back(given);
        } else if (const Result<Value> value = parseOverride(*property, given.value); !value) {
            report.add(Severity::Error, value.error(), "/@" + given.name);
        } else if (property->role == Role::Type && *value != property->get(element)) {
            report.add(Severity::Warning, "a Type cannot be overridden, so it is kept but does nothing",
                       "/@Type");
        }
    }
    reportUnknownNames(report, typeNameOf(element), unknown);
    for (const Violation& broken :
         element.is<Joint>() ? jointViolations(world, element) : std::vector<Violation>()) {
        report.add(Severity::Error, broken.message, fmt::format("/@{}", broken.property));
    }
}

} // namespace

void checkInstances(Problems& problems, const World& world, const Layer& layer, PathFinder& paths,
                    std::string_view file) {
    std::set<const Prefab*> told;
    for (const InstancePtr& pointer : layer.recipesOfType<Instance>()) {
        const Instance& instance = *pointer;
        const std::vector<Id> elements = productsIn(world, pointer);
        const Report report{problems, [&] { return paths.pathOf(layer, instance); }, instance.markup.line,
                            elements.empty() ? Id::None : elements.front(), file};
        reportUnknownNames(report, Instance::tag, instance);
        const bool isFirst = told.insert(instance.prefab.get()).second;
        for (const Problem& problem : instance.prefab->problems) {
            if (problem.file.empty()) {
                report.add(problem.severity, problem.message, "/@File");
            } else if (isFirst) {
                problems.push_back(problem);
            }
        }
        const Instantiation instantiation(instance, layer.space, Id::None);
        for (std::size_t i = 0; i < instance.members.size() && instance.prefab->world; ++i) {
            const Member& member = instance.members[i];
            Report line = report.child(Member::tag, i, member.markup.line);
            line.element = world.contains(member.id) ? member.id : line.element;
            if (instantiation.originalOf(member) != nullptr && world.contains(member.id)) {
                if (member.hasOverrides() || !member.markup.nodes.empty()) {
                    checkOverrides(line, world, member);
                }
            } else if (instantiation.originalOf(member) == nullptr &&
                       (member.hasOverrides() || world.contains(member.id))) {
                line.add(Severity::Warning,
                         fmt::format("the prefab {} no longer has the Element {}: what was set or joined "
                                     "here is kept, but does nothing",
                                     inQuotes(instance.file), toInt(member.of)),
                         "/@Of");
            }
        }
    }
}

} // namespace orb

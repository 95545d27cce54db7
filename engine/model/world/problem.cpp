#include "engine/model/world/problem.h"

#include <fmt/core.h>

namespace orb {

std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

bool hasErrors(const Problems& problems) {
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

std::set<Id> elementsWithErrors(const Problems& problems) {
    std::set<Id> elements;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error && problem.element != Id::None) {
            elements.insert(problem.element);
        }
    }
    return elements;
}

std::string describe(const Problem& problem, std::string_view file) {
    const std::string line = problem.line > 0 ? fmt::format(":{}", problem.line) : "";
    const std::string path = problem.path.empty() ? "" : problem.path + ": ";
    return fmt::format("{}{}: {}: {}{}", problem.file.empty() ? file : problem.file, line,
                       nameOf(problem.severity), path, problem.message);
}

std::string pathStep(std::string_view tag, std::size_t index) {
    const bool standsOnce =
        tag == "World" || tag == "Project" || tag == "Physics" || tag == "WorldSpace" || tag == "StaticBody";
    return standsOnce && index == 1 ? std::string(tag) : fmt::format("{}[{}]", tag, index);
}

std::string PathFinder::pathOf(const Layer& layer, const Instance& instance) {
    if (!indices_.contains(instance.id)) {
        std::size_t count = 0;
        for (const Instance* each : layer.instancesInOrder()) {
            indices_[each->id] = ++count;
        }
    }
    return pathOf(world_.at(layer.space)) + "/" + pathStep(Instance::tag, indices_.at(instance.id));
}

std::string PathFinder::pathOf(const Element& element) {
    for (const Layer& layer : world_.settings.layers) {
        if (const auto found = layer.recipes.find(element.recipe); found != layer.recipes.end()) {
            if (std::holds_alternative<RopePtr>(found->second)) {
                return fmt::format("{}/{}[@ID={}]", pathOf(world_.at(layer.space)), Rope::tag,
                                   toInt(element.recipe));
            }
            const Instance& instance = *std::get<InstancePtr>(found->second);
            const Member* member = instance.memberWith(element.id);
            return pathOf(layer, instance) +
                   (member != nullptr
                        ? "/" + pathStep(Member::tag,
                                         static_cast<std::size_t>(member - instance.members.data()) + 1)
                        : "");
        }
    }
    if (element.is<WorldSpace>() && world_.settings.isPrefab) {
        return "Prefab";
    }
    if (element.is<WorldSpace>()) {
        const Layer* layer = world_.settings.layerOf(element.id);
        return layer->file.empty()
                   ? fmt::format("World/Layer[{}]/WorldSpace", layer - world_.settings.layers.data() + 1)
                   : "Layer/WorldSpace";
    }
    if (!indices_.contains(element.id)) {
        std::array<std::size_t, allKinds.size()> counts{};
        for (const Element* sibling : world_.children(element.parent)) {
            std::size_t& count = counts[sibling->data.index()];
            count += sibling->recipe == Id::None ? 1 : 0;
            indices_[sibling->id] = count;
        }
    }
    const std::string step = pathStep(nameOf(element.kind()), indices_.at(element.id));
    return pathOf(world_.at(element.parent)) + "/" + step;
}

} // namespace orb

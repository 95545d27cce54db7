#include "engine/model/streaming/game_version.h"

#include "engine/model/world/tree.h"

namespace orb {
namespace {

bool hasComments(const Markup& markup) {
    return !markup.commentsBefore.empty() || !markup.commentsAtEnd.empty() || !markup.nodes.empty();
}

template <class Record>
void strip(Record& record) {
    for (const Property<Record>& property : tableOf(record)) {
        if (property.editorOnly) {
            property.set(record, property.defaultValue);
        }
    }
    record.markup.commentsBefore.clear();
    record.markup.commentsAtEnd.clear();
    for (ForeignNode& node : record.markup.nodes) {
        node.commentsBefore.clear();
    }
}

bool needsStripping(const Element& element) {
    const auto isSet = [&](const Property<Element>& row) {
        return row.editorOnly && row.get(element) != row.defaultValue;
    };
    return hasComments(element.markup) || element.recipe != Id::None || !element.className.empty() ||
           !element.properties.empty() || hasLogic(element) || std::ranges::any_of(tableOf(element), isSet);
}

void eraseStandIns(World& world, const Instance& instance) {
    for (const Id body : instance.standIns) {
        for (const Id joint : std::set(world.jointsOn(body))) {
            world.erase(joint);
        }
        std::vector<Id> tree;
        forEachInTree(world, world.at(body), [&](const Element& element) { tree.push_back(element.id); });
        std::ranges::for_each(tree | std::views::reverse, [&](Id id) { world.erase(id); });
    }
}

} // namespace

World gameVersionOf(World world) {
    WorldSettings& settings = world.settings;
    strip(settings);
    settings.commentsAfter.clear();
    strip(settings.physics);
    forEachEntry(settings.physics, [](auto& entry) {
        strip(entry);
        entry.markup.isFromRecipe = false;
    });
    for (Area& area : settings.areas) {
        strip(area);
        std::ranges::for_each(area.properties, strip<CustomProperty>);
    }
    for (Layer& layer : settings.layers) {
        strip(layer);
        layer.makeLocal();
        for (const InstancePtr& instance : layer.recipesOfType<Instance>()) {
            eraseStandIns(world, *instance);
        }
        layer.recipes.clear();
    }

    std::vector<Element> changed;
    for (const ElementPtr& element : world.elements()) {
        if (needsStripping(*element)) {
            changed.push_back(*element);
        }
    }
    for (Element& element : changed) {
        strip(element);
        element.recipe = Id::None;
        element.properties = allPropertiesOf(settings.classes.get(), element);
        std::ranges::for_each(element.properties, strip<CustomProperty>);
        std::ranges::for_each(element.events, strip<Event>);
        for (Attachment& attachment : element.attachments) {
            std::visit([](auto& typed) { strip(typed); }, attachment);
        }
        world.put(std::move(element));
    }
    return world;
}

} // namespace orb

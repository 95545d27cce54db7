#include "editor/core/commands/selecting.h"

#include "editor/core/tools/picking.h"
#include "engine/model/recipes/prefab.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

std::string likenessOf(const World& world, const Element& item) {
    if (const InstancePtr instance =
            item.recipe == Id::None ? nullptr : findInstance(world.settings, item.recipe)) {
        return "Prefab " + instance->file;
    }
    if (!item.className.empty()) {
        return "Class " + item.className;
    }
    std::string likeness(typeNameOf(item));
    if (const Element* shape = item.is<Shape>() ? &item : soleShapeOf(world, item)) {
        likeness += fmt::format(" {} {} {}", typeNameOf(*shape), shape->as<Shape>().sensor,
                                shape->as<Shape>().material);
    }
    return item.is<Sprite>() ? likeness + item.as<Sprite>().texture : likeness;
}

} // namespace

void selectWhere(const ToolContext& context, const std::function<bool(const Element&)>& test) {
    Ids items = allTargets(context, Id::None);
    std::erase_if(items, [&](Id id) { return !test(context.world().at(id)); });
    context.document.select(items);
    emit context.document.notice(items.empty() ? "There is nothing of that kind"
                                               : fmt::format("{} selected", items.size()));
}

void invertSelection(const ToolContext& context) {
    const Selection before = context.document.selection();
    selectWhere(context, [&](const Element& item) {
        return !before.ids.contains(item.id) && item.id != before.inside;
    });
}

void selectSimilar(const ToolContext& context) {
    const World& world = context.world();
    std::unordered_set<std::string> wanted;
    for (const Id id : rootsOf(world, context.document.selection().ids)) {
        wanted.insert(likenessOf(world, *itemOf(world, id)));
    }
    selectWhere(context, [&](const Element& item) { return wanted.contains(likenessOf(world, item)); });
}

} // namespace orb

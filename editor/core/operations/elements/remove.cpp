#include "editor/core/operations/elements/remove.h"

#include "editor/core/document/units.h"
#include "editor/core/operations/elements/block.h"
#include "engine/base/progress.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

void clearReferences(Transaction& edit, const IdSet& gone) {
    const auto dangles = [&](const CustomProperty& property) {
        const Id* target = std::get_if<Id>(&property.value);
        return target != nullptr && gone.contains(*target);
    };
    for (std::size_t i = 0; i < edit.world().settings.areas.size(); ++i) {
        if (std::ranges::any_of(edit.world().settings.areas[i].properties, dangles)) {
            for (CustomProperty& property : edit.settings().areas[i].properties) {
                property.value = dangles(property) ? Value(Id::None) : property.value;
            }
        }
    }
    Ids holders;
    for (const ElementPtr& element : edit.world().elements()) {
        if (std::ranges::any_of(linkedIdsOf(*element), [&](Id target) { return gone.contains(target); })) {
            holders.push_back(element->id);
        }
    }
    for (const Id id : holders) {
        edit.modify(id, [&](Element& element) {
            remapReferences(element, [&](Id target) { return gone.contains(target) ? Id::None : target; });
        });
    }
}

} // namespace

void removeElements(Transaction& edit, const Ids& roots) {
    if (roots.empty()) {
        return;
    }
    const World& world = edit.world();
    IdSet gone;
    for (const Id root : withPieces(world, withWholeRecipes(world, roots))) {
        forEachInTree(world, world.at(root), [&](const Element& element) {
            gone.insert(element.id);
            gone.insert(world.jointsOn(element.id).begin(), world.jointsOn(element.id).end());
        });
    }
    forgetBodies(edit, gone);
    ProgressScope progress(1, gone.size());
    for (const Id id : gone) {
        progress.next();
        edit.erase(id);
    }
    clearReferences(edit, gone);
    if (gone.contains(world.settings.cameraTarget)) {
        edit.settings().cameraTarget = Id::None;
    }
}

} // namespace orb

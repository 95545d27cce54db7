#include "editor/core/document/selection.h"

#include "engine/model/mechanics/constraints.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

bool isFixture(const Element& element) {
    return element.is<WorldSpace>() || element.is<StaticBody>();
}

} // namespace

Selection selectionOf(const World& world, const Ids& ids) {
    Selection selection{{ids.begin(), ids.end()}};
    const Element* item = ids.empty() ? nullptr : itemOf(world, ids.front());
    const auto isPart = [&](Id id) { return id != item->id && isWithin(world, id, item->id); };
    if (item != nullptr && std::ranges::all_of(ids, isPart)) {
        selection.inside = item->id;
    }
    return selection;
}

Ids rootsOf(const World& world, const IdSet& ids) {
    std::vector<const Element*> roots;
    for (const Id id : ids) {
        const Element* element = world.find(id);
        if (element == nullptr || isFixture(*element)) {
            continue;
        }
        const Element* above = &world.at(element->parent);
        while (!isFixture(*above) && !ids.contains(above->id)) {
            above = &world.at(above->parent);
        }
        if (isFixture(*above)) {
            roots.push_back(element);
        }
    }
    sortInDocumentOrder(world, roots);
    Ids sorted(roots.size());
    std::ranges::transform(roots, sorted.begin(), &Element::id);
    return sorted;
}

const Element* soleShapeOf(const World& world, const Element& body) {
    if (!body.is<Body>()) {
        return nullptr;
    }
    const std::vector<const Element*> shapes = shapesOf(world, body.id);
    return shapes.size() == 1 ? shapes.front() : nullptr;
}

const Element* handledShapeOf(const World& world, const Selection& selection) {
    const Element* element = world.find(selection.single());
    return element == nullptr || element->is<Shape>() ? element : soleShapeOf(world, *element);
}

std::optional<Element> selectedTieOf(const World& world, const Selection& selection) {
    const std::vector<Constraint>& all = world.settings.physics.constraints;
    const std::size_t index = selection.constraint.value_or(all.size());
    return selection.ids.empty() && index < all.size() ? jointFor(world, all[index]) : std::nullopt;
}

const Wire* selectedWireOf(const World& world, const Selection& selection) {
    const Element* source =
        selection.wire && selection.ids.empty() ? world.find(selection.wire->element) : nullptr;
    return source != nullptr ? findWire(*source, selection.wire->key) : nullptr;
}

} // namespace orb

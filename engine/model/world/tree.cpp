#include "engine/model/world/tree.h"

namespace orb {
namespace {

template <class Test>
const Element* findUpward(const World& world, const Element* element, const Test& test) {
    while (element != nullptr && !test(*element)) {
        element = world.find(element->parent);
    }
    return element;
}

/// The Layer of a WorldSpace; null for any other Element.
const Layer* ownLayer(const World& world, const Element& element) {
    return element.is<WorldSpace>() ? world.settings.layerOf(element.id) : nullptr;
}

/// The Layer's index, then the `order` of each Element on the way down.
using Route = std::vector<std::int64_t>;

Route routeTo(const World& world, const Element& element) {
    if (const Layer* layer = ownLayer(world, element)) {
        return {layer - world.settings.layers.data()};
    }
    Route route = routeTo(world, world.at(element.parent));
    route.push_back(element.order);
    return route;
}

} // namespace

std::vector<const Element*> allItemsOf(const World& world, Id space) {
    std::vector<const Element*> items;
    forEachItem(world, space, [&](const Element& item) { items.push_back(&item); });
    return items;
}

const Element* itemOf(const World& world, Id id) {
    return findUpward(world, world.find(id), [&](const Element& element) {
        const Element* parent = world.find(element.parent);
        return parent != nullptr && (element.is<Body>() || element.is<Joint>() || parent->is<StaticBody>());
    });
}

Id spaceOf(const World& world, Id id) {
    const Element* space =
        findUpward(world, world.find(id), [](const Element& e) { return e.is<WorldSpace>(); });
    return space != nullptr ? space->id : Id::None;
}

const Element* bodyOf(const World& world, Id id) {
    return findUpward(world, world.find(id), [](const Element& e) { return isBodyKind(e.kind()); });
}

Id staticBodyOf(const World& world, Id space) {
    for (const Element* child : world.children(space)) {
        if (child->is<StaticBody>()) {
            return child->id;
        }
    }
    return Id::None;
}

bool isWithin(const World& world, Id id, Id ancestor) {
    return findUpward(world, world.find(id), [&](const Element& e) { return e.id == ancestor; }) != nullptr;
}

bool isShown(const World& world, const Element& element) {
    const auto hides = [&](const Element& above) {
        const Layer* layer = ownLayer(world, above);
        return !above.visible || (layer != nullptr && !layer->visible);
    };
    return findUpward(world, &element, hides) == nullptr;
}

bool isLocked(const World& world, const Element& element) {
    const auto locks = [&](const Element& above) {
        const Layer* layer = ownLayer(world, above);
        return above.locked || (layer != nullptr && layer->locked);
    };
    return findUpward(world, &element, locks) != nullptr;
}

std::vector<const Element*> tileMapsOf(const World& world, Id body) {
    std::vector<const Element*> maps;
    std::ranges::copy_if(world.children(body), std::back_inserter(maps), &Element::is<TileMap>);
    return maps;
}

std::vector<const Element*> shapesOf(const World& world, Id body) {
    std::vector<const Element*> shapes;
    std::ranges::copy_if(world.children(body), std::back_inserter(shapes), &Element::is<Shape>);
    return shapes;
}

void sortInDocumentOrder(const World& world, std::vector<const Element*>& elements) {
    struct Entry {
        const Route* toParent;
        std::int64_t order;
        const Element* element;

        /// Past its end a route is before everything, as a parent is before its children.
        std::int64_t step(std::size_t depth) const {
            if (depth < toParent->size()) {
                return (*toParent)[depth];
            }
            return depth == toParent->size() ? order : std::numeric_limits<std::int64_t>::min();
        }
    };

    std::unordered_map<Id, Route> routes{{Id::None, {}}};
    std::vector<Entry> entries;
    entries.reserve(elements.size());
    for (const Element* element : elements) {
        const auto [route, isNew] = routes.try_emplace(element->parent);
        if (isNew) {
            route->second = routeTo(world, world.at(element->parent));
        }
        const std::int64_t order =
            element->is<WorldSpace>() ? routeTo(world, *element).front() : element->order;
        entries.push_back({&route->second, order, element});
    }
    std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
        std::size_t depth = a.toParent == b.toParent ? a.toParent->size() : 0;
        while (depth <= a.toParent->size() && a.step(depth) == b.step(depth)) {
            ++depth;
        }
        return a.step(depth) < b.step(depth);
    });
    std::ranges::transform(entries, elements.begin(), &Entry::element);
}

} // namespace orb

#include "editor/core/operations/content/markers.h"

#include "editor/core/operations/elements/create.h"

namespace orb {

bool isMarker(const World& world, const Element& element) {
    return element.is<Shape>() && element.as<Shape>().sensor && !element.as<Shape>().isZone() &&
           world.at(element.parent).is<StaticBody>();
}

Id addMarker(Transaction& edit, Element shape, const std::string& className) {
    const World& world = edit.world();
    const Id id = addShape(edit, std::move(shape), Id::None, {.withSprite = false});
    std::unordered_set<std::string_view> names;
    for (const Element* other : world.children(world.at(id).parent)) {
        if (other->name.starts_with("Marker")) {
            names.insert(other->name);
        }
    }
    int number = 1;
    while (names.contains(fmt::format("Marker {}", number))) {
        ++number;
    }
    edit.modify(id, [&](Element& marker) {
        marker.name = className.empty() ? fmt::format("Marker {}", number) : "";
        marker.className = className;
        marker.as<Shape>().sensor = true;
        marker.as<Shape>().material.clear();
    });
    return id;
}

} // namespace orb

#pragma once

#include "engine/model/world/world.h"

/// Walking a world's tree of Elements.
namespace orb {

/// Visits `root` and all below it, in document order. `visit` must not change the world.
template <class Visit>
void forEachInTree(const World& world, const Element& root, const Visit& visit) {
    visit(root);
    for (const Element* child : world.children(root.id)) {
        forEachInTree(world, *child, visit);
    }
}

template <class Visit>
void forEachElement(const World& world, const Visit& visit) {
    for (const Layer& layer : world.settings.layers) {
        forEachInTree(world, world.at(layer.space), visit);
    }
}

/// Visits the items of a WorldSpace in document order. An item is what the canvas shows and handles
/// as one: a Body, a Joint, or a child of the StaticBody.
template <class Visit>
void forEachItem(const World& world, Id space, const Visit& visit) {
    for (const Element* child : world.children(space)) {
        if (child->is<StaticBody>()) {
            std::ranges::for_each(world.children(child->id), [&](const Element* item) { visit(*item); });
        } else {
            visit(*child);
        }
    }
}

std::vector<const Element*> allItemsOf(const World& world, Id space);

/// The item that an Element is or is part of; null for a WorldSpace or StaticBody.
const Element* itemOf(const World& world, Id id);

Id spaceOf(const World& world, Id id);

/// The Body or StaticBody that an Element is or is part of; null for a WorldSpace or Joint.
const Element* bodyOf(const World& world, Id id);

Id staticBodyOf(const World& world, Id space);

/// Whether `id` is `ancestor` or lies below it.
bool isWithin(const World& world, Id id, Id ancestor);

/// Whether the Element, all its ancestors and its Layer are Visible.
bool isShown(const World& world, const Element& element);

/// Whether the Element, any of its ancestors or its Layer is Locked.
bool isLocked(const World& world, const Element& element);

std::vector<const Element*> shapesOf(const World& world, Id body);
std::vector<const Element*> tileMapsOf(const World& world, Id body);

/// Sorts Elements of one world in document order, Layer by Layer.
void sortInDocumentOrder(const World& world, std::vector<const Element*>& elements);

} // namespace orb

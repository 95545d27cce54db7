#pragma once

#include "engine/import/common/builder.h"

namespace orb::importing {

/// An Element with its children, on its way to a Layer.
struct Item {
    Element element;
    std::vector<Element> parts;
    std::string title; ///< Names the item in messages.
    int object = 0;    ///< The number by which properties refer to it until it has an ID, if any.
};

struct SourceLayer {
    Layer layer;
    std::string className;
    Properties properties;
    std::vector<Item> items;
};

/// Another editor's level, as that editor divides it into layers.
struct SourceLevel {
    std::string name;
    std::vector<SourceLayer> layers; ///< From the back to the front.
    Rect bounds = Rect::none();
    Color background{0.5, 0.5, 0.5, 1};
    Vec2 parallaxOrigin; ///< The layers line up when the view is centred here.
    double gridSize = 32;
    std::string className;
    Properties properties;
};

/// The role that a layer has in effect, by what is in it.
LayerRole roleOf(const SourceLayer& layer);

/// Makes a world of the level. Each Layer is its own simulation, so all that collides goes to one of them.
void buildLevel(SourceLevel level, Builder& builder);

} // namespace orb::importing

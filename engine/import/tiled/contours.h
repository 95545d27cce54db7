#pragma once

#include "engine/geometry/transform.h"
#include "engine/import/tiled/properties.h"

namespace orb::importing {

/// An object, with its template behind it.
class TiledObject {
public:
    TiledObject(const Tag& given, TiledFiles& files);

    /// Returns the object's own tag if it has `attribute`, and otherwise its template.
    const Tag& with(const char* attribute) const { return own.has(attribute) || !model ? own : model; }

    double number(const char* attribute, double absent = 0) const {
        return with(attribute).number(attribute, absent);
    }

    Vec2 position() const { return {number("x"), number("y")}; }

    Vec2 size() const { return {number("width"), number("height")}; }

    std::string className() const { return classOf(own).empty() ? classOf(model) : classOf(own); }

    /// Its ellipse, capsule, point, polygon, polyline or text. It is empty for a rectangle.
    Tag form() const;

    Tag own;
    Tag modelRoot;
    Tag model;
};

/// The Shapes for the geometry of an object. `map` is from the object's own coordinates. A polygon that
/// crosses itself gives several.
std::vector<Element> shapesFor(const Tag& form, Vec2 size, const Transform& map);

/// From the coordinates that Tiled gives objects on an isometric grid to pixels from its top corner.
Transform isometricProjection(Vec2 cellSize);

} // namespace orb::importing

#pragma once

#include "engine/geometry/triangulate.h"
#include "engine/model/world/world.h"
#include "engine/render/draw_list.h"

namespace orb {

/// A Shape's contour in the picture, with as many sides to a Circle as its size there needs. The result is
/// valid until `buffer` is next used.
PointSpan contourInPicture(const Element& shape, const Transform& bodyToPicture, Points& buffer);

/// Fills Circles and Polygons. It keeps the triangles of concave ones from frame to frame.
class ShapeFiller {
public:
    /// Fills a Shape with the list's paint. `window`, if given, is a clockwise convex polygon to clip to.
    void fill(DrawList& list, const World& world, const Element& shape, const Transform& bodyToPicture,
              bool softens, PointSpan window = {});

    /// Forgets the Polygons that were not filled since the last call.
    void endFrame();

private:
    struct Mesh {
        ElementPtr shape; ///< Held so that another Element cannot reuse its address.
        Points corners;
        std::vector<Triangle> triangles;
        bool isUsed = false;
    };

    const Mesh& meshOf(const World& world, const Element& shape);

    std::unordered_map<const Element*, Mesh> meshes_;
    Points buffer_;
};

/// Softens each edge of a clockwise polygon.
void softenContour(DrawList& list, PointSpan corners);

} // namespace orb

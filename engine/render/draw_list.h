#pragma once

#include "engine/geometry/polygon.h"
#include "engine/geometry/transform.h"
#include "engine/model/elements/sprite.h"

#include <optional>

namespace orb {

/// An image in video memory, alone or as a part of an atlas.
struct Texture {
    unsigned name = 0;
    Vec2 size;   ///< In texels.
    Vec2 corner; ///< The image's offset in the whole texture, in texels.
    Vec2 wholeSize;
    int coarsestLevel = 14; ///< Past this mipmap level, neighbouring images would bleed in.
    bool isPlaceholder = false;
};

/// What a Sprite's own shader is given.
struct Shading {
    unsigned program = 0;
    Vec2 repeats; ///< Below 0 where the texture is flipped.
    Vec2 size;
};

/// What a polygon is filled with.
struct Paint {
    Color color;
    const Texture* texture = nullptr; ///< Null for the colour alone.
    Region region;                    ///< In texels.
    Transform toPlace;                ///< Maps picture pixels to repeats of the region.
    bool repeatsAcross = false;
    bool repeatsDown = false;
    bool isSmooth = true;
    Blending blending = Blending::Alpha;
    Shading shading; ///< With a program, `toPlace` leads to the Sprite's unit square instead.
};

/// The vertex layout that `shaders/sampling.glsl` describes.
struct Vertex {
    std::array<float, 4> positionAndPlace;
    std::array<float, 4> region;
    std::array<float, 4> sampling;
    std::array<std::uint8_t, 4> tint;
};

/// Triangles in painter's order, in the picture's pixels. A DrawList makes no OpenGL calls.
class DrawList {
public:
    /// A run of triangles that one call can draw.
    struct Batch {
        unsigned texture = 0;
        Rect clip;
        Blending blending = Blending::Alpha;
        unsigned program = 0; ///< 0 for the plain program.
        std::size_t indexCount = 0;
    };

    /// Empties the list, and keeps its memory.
    void start(Vec2 pictureSize);

    void setClip(const Rect& clip);

    const Rect& clip() const { return clip_; }

    void setPaint(const Paint& paint);

    /// Fills a convex polygon of either winding and any size. Parts far outside the picture are cut off
    /// first.
    void fillConvex(PointSpan corners);

    /// Fades the paint out over one pixel beside a slanted edge of a clockwise polygon. It costs far
    /// less than multisampling, and leaves upright edges crisp.
    void soften(Vec2 from, Vec2 to);

    const std::vector<Vertex>& vertices() const { return vertices_; }

    /// The repeats and size for each vertex, up to the last vertex that has a shader.
    const std::vector<std::array<float, 4>>& shadings() const { return shadings_; }

    const std::vector<std::uint32_t>& indices() const { return indices_; }

    const std::vector<Batch>& batches() const { return batches_; }

private:
    void addFan(PointSpan corners);

    std::vector<Vertex> vertices_;
    std::vector<std::array<float, 4>> shadings_;
    std::vector<std::uint32_t> indices_;
    std::vector<Batch> batches_;
    Rect clip_;
    Rect safeArea_; ///< The box within which floats are precise enough.
    Vertex painted_{};
    Shading shading_;
    Vec2 dropsWholeRepeats_; ///< 1 or 0 for each axis.
    Transform toPlace_;
};

/// The part of a line that lies within a box, if any does.
std::optional<std::pair<Vec2, Vec2>> cutToBox(Vec2 from, Vec2 to, const Rect& box);

} // namespace orb

#pragma once

#include "engine/base/result.h"
#include "engine/image/image.h"
#include "engine/render/draw_list.h"

namespace orb {

/// A box that is cleared to a colour before anything is drawn.
struct Backdrop {
    Rect area;
    Color color;
};

/// Turns a DrawList into pixels, in the current OpenGL context. The context owns every OpenGL object made.
class Device {
public:
    static Result<Device> create();

    /// `seconds` is the time that shaders see.
    Result<> draw(Vec2 size, double seconds, std::span<const Backdrop> backdrops, const DrawList& list);

    /// Returns the picture that was last drawn.
    Image read() const;
    /// Copies the picture that was last drawn to the context's window.
    void copyToWindow() const;

private:
    Result<> resize(Vec2 size);

    void drawBatches(double seconds, const DrawList& list) const;

    unsigned program_ = 0;
    unsigned framebuffer_ = 0;
    unsigned vertexBuffer_ = 0;
    unsigned shadingBuffer_ = 0;
    Vec2 size_;
};

} // namespace orb

#pragma once

#include "engine/render/scene.h"

#include <QImage>

namespace orb {

/// Draws scenes with OpenGL into images, for the canvas and for `render` alike. Use it on one thread.
class Renderer {
public:
    static Result<std::unique_ptr<Renderer>> create();

    ~Renderer();

    /// Premultiplied RGBA. It fails for a size that the driver cannot draw.
    Result<QImage> draw(const Scene& scene);

    /// Forgets images whose files have changed, and says whether there were any.
    bool dropChangedImages();

private:
    struct State;

    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace orb

#pragma once

#include "engine/render/scene.h"

#include <QImage>

namespace orb {

/// Draws scenes with OpenGL into images, for the canvas and for `render` alike. Use it on one thread.
/// Text needs a QGuiApplication.
class Renderer {
public:
    static Result<std::unique_ptr<Renderer>> create();

    /// Makes a Renderer in a window's OpenGL context, which must be current for every call.
    static Result<std::unique_ptr<Renderer>> createInCurrentContext();
    ~Renderer();

    /// Returns the scene as premultiplied RGBA. Fails for a size that the driver cannot draw.
    Result<QImage> draw(const Scene& scene);

    /// Draws the scene into `framebuffer`, which must have the scene's size.
    Result<> present(const Scene& scene, unsigned framebuffer);

    /// Whether the last scene would look different at another time.
    bool isAnimated() const;

    /// Forgets the images, shaders and fonts whose files have changed.
    void dropChangedAssets();

private:
    struct State;

    explicit Renderer(std::unique_ptr<State> state);
    Result<> paint(const Scene& scene);

    std::unique_ptr<State> state_;
};

} // namespace orb

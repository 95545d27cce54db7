#pragma once

#include "engine/image/image.h"
#include "engine/render/scene.h"

namespace orb {

/// Draws scenes, for the canvas, `render` and the players alike. One OpenGL context must be current for every
/// call. It owns what the Renderer makes in it, and frees that.
class Renderer {
public:
    static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();

    /// Fails for a size that the driver cannot draw.
    Result<Image> draw(const Scene& scene);

    /// Draws the scene into the context's window, which must have the scene's size.
    Result<> present(const Scene& scene);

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

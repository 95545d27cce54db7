#pragma once

#include "engine/render/renderer.h"

#include <SDL_video.h>

namespace orb {

/// A window, or a page's canvas, with an OpenGL context and a Renderer.
class GameWindow {
public:
    /// Its size is the Resolution, or as much of that as the screen has room for.
    static Result<std::unique_ptr<GameWindow>> open(const std::string& title, Vec2 resolution,
                                                    bool isFullScreen);

    GameWindow(const GameWindow&) = delete;
    GameWindow& operator=(const GameWindow&) = delete;
    ~GameWindow();

    /// In the units of mouse events.
    Vec2 size() const;
    /// Larger than `size` on a dense screen.
    Vec2 sizeInPixels() const;

    bool isInSight() const;
    void toggleFullScreen();

    /// The seconds between two refreshes of its screen.
    double refreshPeriod() const;

    /// The scene must have `sizeInPixels`.
    Result<> show(const Scene& scene);

    /// Call this once the context has lost its textures and shaders.
    void forgetGraphics() { renderer_.reset(); }

private:
    GameWindow() = default;

    SDL_Window* window_ = nullptr;
    std::unique_ptr<Renderer> renderer_; ///< Made for the first frame.
};

} // namespace orb

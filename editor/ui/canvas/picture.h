#pragma once

#include "editor/core/workspace/open_world.h"
#include "engine/render/renderer.h"

#include <QImage>

class QPainter;

namespace orb {

/// The world as the renderer drew it, kept until something changes. It is read back from OpenGL and
/// shown as an image, which in software rendering costs a tenth of what an OpenGL widget does.
class Picture {
public:
    /// Where and how a world is shown.
    struct Framing {
        Transform toCanvas; ///< From the camera's WorldSpace.
        Vec2 camera;
        double seconds = 0;
        Vec2 size;
        double pixelRatio = 1;

        bool operator==(const Framing&) const = default;
    };

    void invalidate() { isStale_ = true; }

    void reloadAssets();

    /// Whether what was last drawn moves by itself.
    bool isAnimated() const { return renderer_ && *renderer_ && renderer_->value()->isAnimated(); }

    /// The game's view of any world; null if it cannot be drawn.
    QImage snapshot(const World& world, const Assets& assets, double pixelRatio);

    void paint(QPainter& painter, OpenWorld& shown, const Options& options, const Framing& framing);

private:
    Result<QImage> draw(const Scene& scene);

    std::optional<Result<std::unique_ptr<Renderer>>> renderer_; ///< Made at the first paint.
    Result<QImage> image_;
    Framing framing_;
    bool isStale_ = true;
};

/// The game's picture as the canvas frames it under In-Game: where it starts, unless the world scrolls.
Rect framedScreen(const World& world, Vec2 camera);

} // namespace orb

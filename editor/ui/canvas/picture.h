#pragma once

#include "editor/core/workspace/open_world.h"
#include "editor/ui/canvas/render_thread.h"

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
    bool isAnimated() const { return frame_.isAnimated; }

    /// The game's view of any world; null if it cannot be drawn.
    QImage snapshot(const World& world, const Assets& assets, double pixelRatio);

    bool isCurrent(const Framing& framing) const { return !isStale_ && framing == framing_; }

    /// Draws it again unless it is current. It may be painted while `run` waits.
    void prepare(const OpenWorld& shown, const Options& options, const Framing& framing, const LongWork& run);

    /// As it was last drawn, moved to where this framing would have it.
    void paint(QPainter& painter, const Framing& framing) const;

private:
    RenderThread renderer_;
    RenderThread::Frame frame_;
    Framing framing_;
    bool isStale_ = true;
};

/// The game's picture as the canvas frames it under In-Game: where it starts, unless the world scrolls.
Rect framedScreen(const World& world, Vec2 camera);

} // namespace orb

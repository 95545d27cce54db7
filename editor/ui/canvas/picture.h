#pragma once

#include "editor/core/world/open_world.h"
#include "engine/render/scene.h"

#include <QImage>

class QPainter;
class QWidget;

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

    /// The canvas is updated when a picture comes too late for its paint.
    Picture(JobQueue& jobs, QWidget& canvas);
    ~Picture();
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    void invalidate() { isStale_ = true; }

    void reloadAssets();

    /// Whether what was last drawn moves by itself.
    bool isAnimated() const { return frame_.isAnimated; }

    /// The game's view of any world; null if it cannot be drawn.
    QImage snapshot(const World& world, const Assets& assets, double pixelRatio);

    /// Starts to draw it again unless it is current, and waits for that if it is quick.
    void prepare(const OpenWorld& shown, const Options& options, const Framing& framing);

    /// As it was last drawn, moved to where this framing would have it.
    void paint(QPainter& painter, const Framing& framing) const;

private:
    struct Frame {
        Result<QImage> image;
        bool isAnimated = false;
    };

    /// Only the queue's lane for drawing touches it.
    class LazyRenderer;

    JobQueue& jobs_;
    QWidget& canvas_;
    std::shared_ptr<LazyRenderer> renderer_;
    JobQueue::Ticket drawing_ = JobQueue::Ticket::None;
    bool isWaiting_ = false; ///< Within a paint.
    Frame frame_;
    Framing framing_;
    bool isStale_ = true;
};

/// The game's picture as the canvas frames it under In-Game: where it starts, unless the world scrolls.
Rect framedScreen(const World& world, Vec2 camera);

} // namespace orb

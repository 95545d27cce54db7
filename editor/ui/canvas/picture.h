#pragma once

#include "editor/core/world/open_world.h"
#include "engine/render/scene.h"

#include <QImage>

class QPainter;
class QWidget;

namespace orb {

/// A cached rendering of the world. The picture is read back from OpenGL and shown as an image, which in
/// software rendering costs a tenth of what an OpenGL widget does.
class Picture {
public:
    /// Where and how a world is shown.
    struct Framing {
        Transform toCanvas; ///< Maps the camera's WorldSpace to canvas pixels.
        Vec2 camera;
        double seconds = 0;
        Vec2 size;
        double pixelRatio = 1;

        bool operator==(const Framing&) const = default;
    };

    /// `canvas` is repainted when a picture arrives after the paint event that asked for it.
    Picture(JobQueue& jobs, QWidget& canvas);
    ~Picture();
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    void invalidate() { isStale_ = true; }

    void reloadAssets();

    /// Whether the last picture shows anything that is animated.
    bool isAnimated() const { return frame_.isAnimated; }

    /// Renders any scene. Returns a null image on failure.
    QImage snapshot(Scene scene, double pixelRatio);

    /// Starts a redraw if the picture is out of date, and waits briefly for the result.
    void prepare(const OpenWorld& shown, const Options& options, const Framing& framing);

    /// Paints the last picture that was drawn, moved and scaled to match `framing`.
    void paint(QPainter& painter, const Framing& framing) const;

private:
    struct Frame {
        Result<QImage> image;
        bool isAnimated = false;
    };

    /// Owns the Renderer. Only jobs on the queue's Drawing lane may use it.
    class LazyRenderer;

    JobQueue& jobs_;
    QWidget& canvas_;
    std::shared_ptr<LazyRenderer> renderer_;
    JobQueue::Ticket drawing_ = JobQueue::Ticket::None;
    bool isWaiting_ = false; ///< True while `prepare` waits for a picture.
    Frame frame_;
    Framing framing_;
    bool isStale_ = true;
};

/// Returns the game's screen as the canvas frames it under In-Game. `camera` counts only if the world
/// scrolls.
Rect framedScreen(const World& world, Vec2 camera);

/// The Elements in the selection whose Emitters and Clips play while editing.
IdSet previewedIn(const Document& document);

} // namespace orb

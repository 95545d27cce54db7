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
        Transform toCanvas;
        Vec2 size;
        double pixelRatio = 1;

        bool operator==(const Framing&) const = default;
    };

    void invalidate() { isStale_ = true; }

    /// Draws again from images whose files have changed.
    void reloadImages();

    void paint(QPainter& painter, OpenWorld& shown, const Options& options, const Framing& framing);

private:
    std::optional<Result<std::unique_ptr<Renderer>>> renderer_; ///< Made at the first paint.
    Result<QImage> image_;
    Framing framing_;
    bool isStale_ = true;
};

} // namespace orb

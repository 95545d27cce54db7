#pragma once

#include "engine/render/renderer.h"

#include <QThreadPool>

namespace orb {

/// A Renderer on a thread of its own, so that any thread can draw with it. Each call waits for its result.
class RenderThread {
public:
    struct Frame {
        Result<QImage> image;
        bool isAnimated = false;
    };

    RenderThread();
    ~RenderThread();

    Frame draw(const Scene& scene);
    void dropChangedAssets();

private:
    void run(const std::function<void()>& job);

    std::optional<Result<std::unique_ptr<Renderer>>> renderer_; ///< Made at the first draw.
    QThreadPool thread_;
};

} // namespace orb

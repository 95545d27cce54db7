#include "editor/ui/canvas/render_thread.h"

#include <future>

namespace orb {

RenderThread::RenderThread() {
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
}

RenderThread::~RenderThread() {
    run([this] { renderer_.reset(); });
}

RenderThread::Frame RenderThread::draw(const Scene& scene) {
    Frame frame;
    run([&] {
        if (!renderer_) {
            renderer_ = Renderer::create();
        }
        frame.image = renderer_->and_then(
            [&](const std::unique_ptr<Renderer>& renderer) { return renderer->draw(scene); });
        frame.isAnimated = frame.image && renderer_->value()->isAnimated();
    });
    return frame;
}

void RenderThread::dropChangedAssets() {
    run([this] {
        if (renderer_ && *renderer_) {
            renderer_->value()->dropChangedAssets();
        }
    });
}

/// Not with QtConcurrent, whose wait may run the job on the waiting thread.
void RenderThread::run(const std::function<void()>& job) {
    const auto task = std::make_shared<std::packaged_task<void()>>(job);
    std::future<void> done = task->get_future();
    thread_.start([task] { (*task)(); });
    done.get();
}

} // namespace orb

#pragma once

#include "engine/offscreen/gl_context.h"
#include "engine/render/renderer.h"

namespace orb {

/// A Renderer with a context of its own, which needs no window. Use it on one thread.
class OffscreenRenderer {
public:
    static Result<OffscreenRenderer> create() {
        return GlContext::create().and_then([](std::unique_ptr<GlContext> context) {
            return Renderer::create().map([&](std::unique_ptr<Renderer> renderer) {
                return OffscreenRenderer(std::move(context), std::move(renderer));
            });
        });
    }

    /// Makes the context current, and gives the Renderer.
    Renderer* operator->() const {
        context_->makeCurrent();
        return renderer_.get();
    }

private:
    OffscreenRenderer(std::unique_ptr<GlContext> context, std::unique_ptr<Renderer> renderer)
        : context_(std::move(context)), renderer_(std::move(renderer)) {}

    std::unique_ptr<GlContext> context_;
    std::unique_ptr<Renderer> renderer_;
};

} // namespace orb

#pragma once

#include "engine/base/result.h"

#include <memory>

namespace orb {

/// An OpenGL 3.3 context that needs no window and no display. It uses EGL or WGL directly, since none of
/// Qt's headless platforms gives a context.
class GlContext {
public:
    static Result<std::unique_ptr<GlContext>> create();

    GlContext(void* display, void* context) : display_(display), context_(context) {}

    GlContext(const GlContext&) = delete;
    GlContext& operator=(const GlContext&) = delete;
    ~GlContext();

    bool makeCurrent() const;

private:
    void* display_;
    void* context_;
};

} // namespace orb

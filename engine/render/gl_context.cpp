#include "engine/render/gl_context.h"

#include <epoxy/egl.h>

#include <array>

namespace orb {
namespace {

EGLDisplay surfacelessDisplay() {
    const bool isOffered = epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless");
    return isOffered ? eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)
                     : EGL_NO_DISPLAY;
}

EGLDisplay defaultDisplay() {
    return eglGetDisplay(EGL_DEFAULT_DISPLAY);
}

std::unique_ptr<GlContext> contextOn(EGLDisplay display) {
    constexpr std::array attributes{EGL_CONTEXT_MAJOR_VERSION,
                                    3,
                                    EGL_CONTEXT_MINOR_VERSION,
                                    3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                    EGL_NONE};
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
        eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
        return nullptr;
    }
    EGLContext handle = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, attributes.data());
    auto context = handle == EGL_NO_CONTEXT ? nullptr : std::make_unique<GlContext>(display, handle);
    return context && context->makeCurrent() ? std::move(context) : nullptr;
}

} // namespace

Result<std::unique_ptr<GlContext>> GlContext::create() {
    if (epoxy_has_egl()) {
        // The surfaceless platform is Mesa's. Other drivers answer on the default display.
        for (const auto display : {surfacelessDisplay, defaultDisplay}) {
            if (std::unique_ptr<GlContext> context = contextOn(display())) {
                return context;
            }
        }
    }
    return failure(
        "OpenGL 3.3 is not available. Without a graphics driver, install libegl-mesa0 and libgl1-mesa-dri");
}

GlContext::~GlContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

bool GlContext::makeCurrent() const {
    return eglBindAPI(EGL_OPENGL_API) == EGL_TRUE &&
           eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
}

} // namespace orb

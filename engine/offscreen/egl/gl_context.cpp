#include "engine/offscreen/gl_context.h"

#include "engine/render/gl.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace orb {
namespace {

EGLDisplay surfacelessDisplay() {
    return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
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
    const auto addressOf = [](const char* name) { return reinterpret_cast<void*>(eglGetProcAddress(name)); };
    EGLContext handle = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, attributes.data());
    auto context = handle == EGL_NO_CONTEXT ? nullptr : std::make_unique<GlContext>(display, handle);
    return context && context->makeCurrent() && loadGlFunctions(addressOf) ? std::move(context) : nullptr;
}

} // namespace

Result<std::unique_ptr<GlContext>> GlContext::create() {
    // The surfaceless platform is Mesa's. Other drivers answer on the default display.
    for (const auto display : {surfacelessDisplay, defaultDisplay}) {
        if (std::unique_ptr<GlContext> context = contextOn(display())) {
            return context;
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

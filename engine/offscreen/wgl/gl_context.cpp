#include "engine/offscreen/gl_context.h"

#include "engine/render/gl.h"

#include <windows.h>

#include <array>
#include <future>
#include <thread>

namespace orb {
namespace {

HDC newHiddenSurface() {
    const WNDCLASSW type{.style = CS_OWNDC,
                         .lpfnWndProc = ::DefWindowProcW,
                         .hInstance = ::GetModuleHandleW(nullptr),
                         .lpszClassName = L"OrbsmithOffscreen"};
    ::RegisterClassW(&type);
    HWND window = ::CreateWindowExW(WS_EX_TOOLWINDOW, type.lpszClassName, L"", WS_POPUP, 0, 0, 1, 1, nullptr,
                                    nullptr, type.hInstance, nullptr);
    HDC surface = window != nullptr ? ::GetDC(window) : nullptr;
    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof(PIXELFORMATDESCRIPTOR),
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                       .iPixelType = PFD_TYPE_RGBA,
                                       .cColorBits = 32};
    ::SetPixelFormat(surface, ::ChoosePixelFormat(surface, &format), &format);
    return surface;
}

/// WGL has no context without a window, so all share one that is never shown. It has a thread of its own,
/// since a window ends with its thread, and holds up other programs unless it answers their messages.
HDC sharedSurface() {
    static HDC surface = [] {
        std::promise<HDC> promise;
        std::future<HDC> made = promise.get_future();
        std::thread([promise = std::move(promise)]() mutable {
            promise.set_value(newHiddenSurface());
            for (MSG message{}; ::GetMessageW(&message, nullptr, 0, 0) > 0;) {
                ::DispatchMessageW(&message);
            }
        }).detach();
        return made.get();
    }();
    return surface;
}

/// The functions of OpenGL 1.1 are Windows' own, and the later ones are the driver's.
void* addressOf(const char* name) {
    const PROC own = ::GetProcAddress(::GetModuleHandleW(L"opengl32.dll"), name);
    return reinterpret_cast<void*>(own != nullptr ? own : ::wglGetProcAddress(name));
}

/// The call that makes a modern context can be looked up only while an old one is current.
HGLRC newCoreContext(HDC surface) {
    const GlContext old(surface, ::wglCreateContext(surface));
    using Create = HGLRC(WINAPI*)(HDC, HGLRC, const int*);
    const auto create =
        reinterpret_cast<Create>(old.makeCurrent() ? addressOf("wglCreateContextAttribsARB") : nullptr);
    constexpr int majorVersion = 0x2091;
    constexpr int minorVersion = 0x2092;
    constexpr int profile = 0x9126;
    constexpr int core = 1;
    constexpr std::array attributes{majorVersion, 3, minorVersion, 3, profile, core, 0};
    return create != nullptr ? create(surface, nullptr, attributes.data()) : nullptr;
}

} // namespace

Result<std::unique_ptr<GlContext>> GlContext::create() {
    HDC surface = sharedSurface();
    auto context = std::make_unique<GlContext>(surface, newCoreContext(surface));
    if (context->makeCurrent() && loadGlFunctions(addressOf)) {
        return context;
    }
    return failure("OpenGL 3.3 is not available. Install the driver of this computer's graphics card");
}

GlContext::~GlContext() {
    ::wglMakeCurrent(nullptr, nullptr);
    ::wglDeleteContext(static_cast<HGLRC>(context_));
}

bool GlContext::makeCurrent() const {
    return context_ != nullptr &&
           (::wglGetCurrentContext() == context_ ||
            ::wglMakeCurrent(static_cast<HDC>(display_), static_cast<HGLRC>(context_)) != 0);
}

} // namespace orb

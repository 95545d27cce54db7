#include "app/player/game_window.h"

#include "engine/render/gl.h"

#include <SDL.h>

namespace orb {

namespace {

constexpr int smallestSide = 64;

bool isVideoDriver(std::string_view name) {
    return SDL_GetCurrentVideoDriver() == name;
}

Vec2 firstSizeFor(Vec2 resolution) {
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) {
        return resolution;
    }
    const double fit = std::min(room.w / resolution.x, room.h / resolution.y);
    return fit >= 1 ? resolution : resolution * (0.9 * fit);
}

/// WebGL 2 is OpenGL ES 3.0.
void askForOpenGl() {
    const bool isWeb = isVideoDriver("emscripten");
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        isWeb ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, isWeb ? 0 : 3);
    for (const SDL_GLattr color : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(color, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

Vec2 measured(SDL_Window* window, void (*measure)(SDL_Window*, int*, int*)) {
    int width = 0;
    int height = 0;
    measure(window, &width, &height);
    return {static_cast<double>(width), static_cast<double>(height)};
}

} // namespace

Result<std::unique_ptr<GameWindow>> GameWindow::open(const std::string& title, Vec2 resolution,
                                                     bool isFullScreen) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    std::unique_ptr<GameWindow> made(new GameWindow);
    // With no display, SDL falls back on a driver that shows nothing.
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || isVideoDriver("offscreen") || isVideoDriver("dummy")) {
        return failure("the game needs a display");
    }
    askForOpenGl();
    const Vec2 size = firstSizeFor(resolution);
    const auto side = [](double extent) {
        return std::max(static_cast<int>(std::lround(extent)), smallestSide);
    };
    made->window_ = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     side(size.x), side(size.y),
                                     SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                         (isFullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (made->window_ == nullptr || SDL_GL_CreateContext(made->window_) == nullptr ||
        !loadGlFunctions(SDL_GL_GetProcAddress)) {
        return failure("the game needs {} ({})",
                       isVideoDriver("emscripten") ? "a browser with WebGL 2 turned on"
                                                   : "a graphics driver with OpenGL 3.3",
                       SDL_GetError());
    }
    if (!isVideoDriver("emscripten")) { // A page decides its own size and pace.
        SDL_SetWindowMinimumSize(made->window_, smallestSide, smallestSide);
        SDL_GL_SetSwapInterval(1);
    }
    SDL_StopTextInput(); // An input method would swallow keys.
    return made;
}

GameWindow::~GameWindow() {
    SDL_Quit(); // It closes the window too.
}

Vec2 GameWindow::size() const {
    return measured(window_, SDL_GetWindowSize);
}

Vec2 GameWindow::sizeInPixels() const {
    return measured(window_, SDL_GL_GetDrawableSize);
}

bool GameWindow::isInSight() const {
    return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0 &&
           std::min(sizeInPixels().x, sizeInPixels().y) >= 1;
}

void GameWindow::toggleFullScreen() {
    const bool isFull = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_, isFull ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

double GameWindow::refreshPeriod() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
    return 1.0 / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
}

Result<> GameWindow::show(const Scene& scene) {
    if (!renderer_) {
        Result<std::unique_ptr<Renderer>> made = Renderer::create();
        if (!made) {
            return tl::unexpected(made.error());
        }
        renderer_ = std::move(*made);
    }
    return renderer_->present(scene).map([&] { SDL_GL_SwapWindow(window_); });
}

} // namespace orb

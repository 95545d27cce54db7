#include "app/player/player_window.h"

#include "engine/input/game_keys.h"

#include <QKeyEvent>
#include <QScreen>

#include <iostream>

namespace orb {

PlayerWindow::PlayerWindow(Runtime& runtime) : runtime_(runtime) {
    QSurfaceFormat wanted;
    wanted.setVersion(3, 3);
    wanted.setProfile(QSurfaceFormat::CoreProfile);
    wanted.setRenderableType(QSurfaceFormat::OpenGL);
    wanted.setSwapInterval(1);
    setSurfaceType(OpenGLSurface);
    setFormat(wanted);
    context_.setFormat(wanted);
    setMinimumSize({64, 64});
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlayerWindow::frame);
}

bool PlayerWindow::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Expose:
        if (!timer_.isActive()) {
            timer_.start(0);
        }
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        takeKey(static_cast<QKeyEvent&>(*event));
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        takeMouse(static_cast<QMouseEvent&>(*event));
        break;
    case QEvent::FocusOut:
        while (!keysDown_.empty()) {
            setKey(std::string(*keysDown_.begin()), false);
        }
        break;
    case QEvent::Close:
        timer_.stop();
        runtime_.end();
        printMessages();
        break;
    default:
        break;
    }
    return QWindow::event(event);
}

/// A window that is out of sight pauses the game.
void PlayerWindow::frame() {
    using Seconds = std::chrono::duration<double>;
    if (!isExposed()) {
        lastFrame_.reset();
        return;
    }
    const Clock::time_point now = Clock::now();
    if (const std::optional<Clock::time_point> last = std::exchange(lastFrame_, now)) {
        const double elapsed = Seconds(now - *last).count();
        play(elapsed);
        if (recordsFrames) {
            frameTimes_.push_back(elapsed);
        }
    }
    const bool isFirst = !renderer_;
    const Result<> drawn = draw();
    if (!drawn) {
        std::cerr << "orbsmith-player: error: " << drawn.error() << '\n';
        hasFailed_ = true;
    }
    if (!drawn || runtime_.hasQuit() || (quitsAt && runtime_.hasReached(*quitsAt))) {
        close();
        return;
    }
    if (isFirst) {
        lastFrame_.reset(); // The time spent loading images does not count as game time.
    }
    // Where swapping waits for the screen, the swap sets the pace, so the timer must be a little quicker.
    const auto period = std::chrono::duration_cast<Clock::duration>(Seconds(0.995 * framePeriod()));
    nextFrame_ = std::max(nextFrame_ + period, Clock::now());
    timer_.start(std::max(std::chrono::floor<std::chrono::milliseconds>(nextFrame_ - Clock::now()),
                          std::chrono::milliseconds(0)));
}

void PlayerWindow::play(double elapsed) {
    for (int due = pacer_.advance(elapsed, framePeriod(), runtime_.stepSeconds()); due > 0; --due) {
        if (quitsAt && runtime_.hasReached(*quitsAt)) {
            break;
        }
        const int world = runtime_.worldCount();
        beforeStep_ = due == 1 ? Snapshot(runtime_.world()) : Snapshot();
        runtime_.step();
        if (runtime_.worldCount() != world) {
            beforeStep_ = {};
        }
    }
    printMessages();
}

Result<> PlayerWindow::draw() {
    if (!(context_.isValid() || context_.create()) || context_.format().version() < std::pair(3, 3) ||
        !context_.makeCurrent(this)) {
        return failure("OpenGL 3.3 is not available. Without a graphics driver, install libgl1-mesa-dri");
    }
    if (!renderer_) {
        Result<std::unique_ptr<Renderer>> made = Renderer::createInCurrentContext();
        if (!made) {
            return tl::unexpected(made.error());
        }
        renderer_ = std::move(*made);
    }
    const World& world = runtime_.world();
    const double fraction = pacer_.fraction();
    const Vec2 pixels{std::round(width() * devicePixelRatio()), std::round(height() * devicePixelRatio())};
    Scene scene = gameScene(world, runtime_.assets(), pixels, beforeStep_.cameraTowards(world, fraction));
    scene.seconds = std::max(runtime_.seconds() - (1 - fraction) * runtime_.stepSeconds(), 0.0);
    scene.showing.poses = beforeStep_.posesTowards(world, fraction);
    return renderer_->present(scene, context_.defaultFramebufferObject()).map([&] {
        context_.swapBuffers(this);
    });
}

void PlayerWindow::printMessages() {
    for (const Message& message : runtime_.takeMessages()) {
        (message.isError ? std::cerr : std::cout) << describe(message) << '\n' << std::flush;
        hasFailed_ = hasFailed_ || message.isError;
    }
}

void PlayerWindow::takeKey(const QKeyEvent& event) {
    if (event.isAutoRepeat()) {
        return;
    }
    const bool isDown = event.type() == QEvent::KeyPress;
    const QKeyCombination pressed = isDown ? event.keyCombination() : QKeyCombination();
    if (pressed.key() == Qt::Key_F11 || pressed == (Qt::ALT | Qt::Key_Return)) {
        setWindowStates(windowStates() ^ Qt::WindowFullScreen);
    } else if (pressed == (Qt::CTRL | Qt::Key_Q)) {
        close();
    } else {
        setKey(gameKeys_.nameOf(event), isDown);
    }
}

void PlayerWindow::takeMouse(const QMouseEvent& event) {
    const WorldSettings& settings = runtime_.stage().structure().settings;
    const Rect picture = letterbox(settings, {static_cast<double>(width()), static_cast<double>(height())});
    const Vec2 offset = Vec2{event.position().x(), event.position().y()} - picture.topLeft();
    runtime_.send(MouseMove{offset * (settings.resolution.x / picture.width())});
    setKey(gameKeyOf(event.button()), event.type() == QEvent::MouseButtonPress);
}

void PlayerWindow::setKey(const std::string& key, bool isDown) {
    if (!key.empty() && (isDown ? keysDown_.insert(key).second : keysDown_.erase(key) > 0)) {
        runtime_.send(KeyChange{key, isDown});
    }
}

double PlayerWindow::framePeriod() const {
    const double rate = screen()->refreshRate();
    return 1 / (rate >= 24 ? rate : 60);
}

} // namespace orb

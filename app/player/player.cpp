#include "app/player/player.h"

#include "app/player/keys.h"
#include "engine/project/project.h"
#include "engine/runtime/simulate.h"

namespace orb {

Result<std::unique_ptr<Player>> Player::open(std::unique_ptr<Runtime> runtime, bool isFullScreen,
                                             std::optional<double> quitsAt) {
    const WorldSettings& settings = runtime->world().settings;
    const std::string project = loadProjectFile(runtime->assets().root).value_or(ProjectFile{}).name;
    return GameWindow::open(project.empty() ? settings.name : project, settings.resolution, isFullScreen)
        .map([&](std::unique_ptr<GameWindow> window) {
            std::unique_ptr<Player> player(new Player);
            player->runtime_ = std::move(runtime);
            player->window_ = std::move(window);
            player->quitsAt_ = quitsAt;
            return player;
        });
}

void Player::fallSilent() {
    speaker_.pause();
}

Result<> Player::frame(double now, double period) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        take(event);
    }
    for (const auto& [key, isDown] : gamepads_.poll()) {
        setKey(key, isDown);
    }
    Result<> drawn;
    if (!window_->isInSight()) {
        speaker_.pause();
        lastFrame_.reset();
    } else if (!isOver_) {
        play(now - lastFrame_.value_or(now), period);
        speaker_.follow(*runtime_);
        drawn = window_->show(scene());
        // The first frame loads the images, which takes no game time.
        lastFrame_ = std::exchange(hasDrawn_, true) ? std::optional(now) : std::nullopt;
    }
    isOver_ = isOver_ || !drawn || hasRunOut();
    if (isOver_) {
        speaker_.stop();
        runtime_->end();
    }
    hasScriptFailed_ = !printMessages(*runtime_) || hasScriptFailed_;
    return drawn;
}

void Player::take(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        takeKey(event.key);
        break;
    case SDL_MOUSEMOTION:
        moveMouse(event.motion.x, event.motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        moveMouse(event.button.x, event.button.y);
        setKey(gameKeyOfButton(event.button.button), event.type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_WINDOWEVENT:
        while (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST && !keysDown_.empty()) {
            setKey(std::string(*keysDown_.begin()), false);
        }
        if (event.window.event == SDL_WINDOWEVENT_HIDDEN) {
            lastFrame_.reset();
        }
        break;
    case SDL_QUIT:
        isOver_ = true;
        break;
    default:
        break;
    }
}

void Player::takeKey(const SDL_KeyboardEvent& event) {
    if (event.repeat != 0) {
        return;
    }
    const bool isDown = event.type == SDL_KEYDOWN;
    const SDL_Keycode pressed = isDown ? event.keysym.sym : SDLK_UNKNOWN;
    if (pressed == SDLK_F11 || (pressed == SDLK_RETURN && (event.keysym.mod & KMOD_ALT) != 0)) {
        window_->toggleFullScreen();
    } else if (pressed == SDLK_q && (event.keysym.mod & KMOD_CTRL) != 0) {
        isOver_ = true;
    } else {
        setKey(gameKeyOf(event.keysym), isDown);
    }
}

void Player::moveMouse(int x, int y) {
    const WorldSettings& settings = runtime_->stage().structure().settings;
    const Rect picture = letterbox(settings, window_->size());
    const Vec2 offset = Vec2{static_cast<double>(x), static_cast<double>(y)} - picture.topLeft();
    if (picture.width() > 0) {
        runtime_->send(MouseMove{offset * (settings.resolution.x / picture.width())});
    }
}

void Player::setKey(const std::string& key, bool isDown) {
    if (!key.empty() && (isDown ? keysDown_.insert(key).second : keysDown_.erase(key) > 0)) {
        runtime_->send(KeyChange{key, isDown});
    }
}

void Player::play(double elapsed, double period) {
    for (int due = pacer_.advance(elapsed, period, runtime_->stepSeconds()); due > 0 && !hasRunOut(); --due) {
        const int world = runtime_->worldCount();
        beforeStep_ = due == 1 ? Snapshot(runtime_->world()) : Snapshot();
        runtime_->step();
        if (runtime_->worldCount() != world) {
            beforeStep_ = {};
        }
    }
}

/// The last frame shows the last step, and not a moment on the way to it.
Scene Player::scene() {
    const World& world = runtime_->world();
    const double fraction = hasRunOut() ? 1 : pacer_.fraction();
    Scene scene = gameScene(world, runtime_->assets(), window_->sizeInPixels(),
                            beforeStep_.cameraTowards(world, fraction));
    scene.seconds = std::max(runtime_->seconds() - (1 - fraction) * runtime_->stepSeconds(), 0.0);
    scene.showing.puffs = runtime_->effects().puffs();
    scene.showing.poses = beforeStep_.posesTowards(world, fraction);
    return scene;
}

bool Player::hasRunOut() const {
    return runtime_->hasQuit() || (quitsAt_ && runtime_->hasReached(*quitsAt_));
}

Result<> playTest(Runtime& runtime, const fs::path& script, double seconds) {
    const Result<std::string> source = readFile(script);
    if (!source) {
        return failure("{}: {}", script.string(), source.error());
    }
    runtime.startTest(script.string(), *source);
    if (!playFor(runtime, seconds)) {
        return failure("the test failed");
    }
    runtime.finishTest();
    return runtime.stage().wholeWorld().and_then([&](const World& world) -> Result<> {
        runtime.end();
        if (!printMessages(runtime)) {
            return failure("the test failed");
        }
        std::puts(("hash " + hashOf(world)).c_str());
        return {};
    });
}

} // namespace orb

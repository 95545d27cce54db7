#include "app/player/player.h"
#include "engine/runtime/launch.h"

#include <emscripten.h>
#include <emscripten/html5.h>

// clang-format off
EM_JS(void, orbsmithTellPage, (int isOver), { Module[isOver ? "onGameEnded" : "onGameStarted"](); })
// clang-format on

// The page has put the game's files into /game, and calls these. What goes to standard error shows on the
// page.
// SDL's sound driver calls these from JavaScript, where the linker cannot see it.
EM_JS_DEPS(sdl_audio, "$autoResumeAudioContext,$dynCall");

namespace orb {

namespace {

std::unique_ptr<Player> player;

/// Returns whether the work succeeded. If it did not, the game is over.
bool attempt(const std::function<Result<>()>& work) {
    Result<> done;
    try {
        done = work();
    } catch (const std::exception& error) {
        done = failure("{}", error.what());
    }
    if (!done) {
        std::fputs((done.error() + '\n').c_str(), stderr);
        orbsmithTellPage(1);
    }
    return done.has_value();
}

bool onAnimationFrame(double milliseconds, void* /*unused*/) {
    // The browser's times are those of the screen's refreshes already, so they need no evening out.
    constexpr double negligiblePeriod = 1e-6;
    if (emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context())) {
        player->window().forgetGraphics();
        return true;
    }
    if (!attempt([&] { return player->frame(milliseconds / 1000, negligiblePeriod); })) {
        return false;
    }
    if (player->isOver()) {
        orbsmithTellPage(1);
    }
    return !player->isOver();
}

} // namespace

/// `seconds` is when to quit, or NaN for never.
extern "C" EMSCRIPTEN_KEEPALIVE void orbsmithPlay(double seconds) {
    attempt([&] {
        return launch("/game", {})
            .and_then([&](std::unique_ptr<Runtime> runtime) {
                return Player::open(std::move(runtime), false,
                                    std::isnan(seconds) ? std::nullopt : std::optional(seconds));
            })
            .map([](std::unique_ptr<Player> opened) {
                player = std::move(opened);
                emscripten_request_animation_frame_loop(onAnimationFrame, nullptr);
                orbsmithTellPage(0);
            });
    });
}

/// The page calls this when it is hidden, since the browser then asks for no frames but goes on playing
/// sound.
extern "C" EMSCRIPTEN_KEEPALIVE void orbsmithFallSilent() {
    if (player) {
        player->fallSilent();
    }
}

/// `script` is a path in the game.
extern "C" EMSCRIPTEN_KEEPALIVE void orbsmithPlayTest(const char* script, double seconds) {
    attempt([&] {
        return launch("/game", {})
            .and_then([&](const std::unique_ptr<Runtime>& runtime) {
                return playTest(*runtime, fs::path("/game") / script, seconds);
            })
            .map([] { orbsmithTellPage(1); });
    });
}

} // namespace orb

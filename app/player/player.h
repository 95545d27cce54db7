#pragma once

#include "app/player/game_window.h"
#include "engine/devices/gamepads.h"
#include "engine/devices/speaker.h"
#include "engine/runtime/pacer.h"
#include "engine/runtime/runtime.h"

#include <SDL_events.h>

namespace orb {

/// Shows a run at the pace of the clock, plays its sound, and gives it the keys, the mouse and the gamepads.
class Player {
public:
    /// Opens a window for the run. With `quitsAt`, the run ends after that many simulated seconds.
    static Result<std::unique_ptr<Player>> open(std::unique_ptr<Runtime> runtime, bool isFullScreen,
                                                std::optional<double> quitsAt);

    /// Takes the input that has come, plays up to `now`, and draws. A window that is out of sight pauses the
    /// game. Times are in seconds, and `period` is the time between two refreshes of the screen.
    Result<> frame(double now, double period);

    /// Call when frames will stop coming for a while, as in a hidden tab. The next frame brings the sound
    /// back.
    void fallSilent();

    bool isOver() const { return isOver_; }

    bool hasScriptFailed() const { return hasScriptFailed_; }

    GameWindow& window() { return *window_; }

private:
    Player() = default;

    void take(const SDL_Event& event);
    void takeKey(const SDL_KeyboardEvent& event);
    void moveMouse(int x, int y);
    void setKey(const std::string& key, bool isDown);
    void play(double elapsed, double period);
    Scene scene();
    bool hasRunOut() const;

    std::unique_ptr<Runtime> runtime_;
    std::unique_ptr<GameWindow> window_;
    // These come after the window, which shuts SDL down when it goes.
    Speaker speaker_;
    Gamepads gamepads_;
    std::optional<double> quitsAt_;
    std::optional<double> lastFrame_; ///< Unset where the time since then is no game time.
    Pacer pacer_;
    Snapshot beforeStep_;
    std::set<std::string> keysDown_;
    bool hasDrawn_ = false;
    bool isOver_ = false;
    bool hasScriptFailed_ = false;
};

/// Plays a Lua test at full speed with no window, and prints the hash that `orbsmith simulate --hash` would.
Result<> playTest(Runtime& runtime, const fs::path& script, double seconds);

} // namespace orb

#include "engine/devices/gamepads.h"

#include <SDL.h>

namespace orb {
namespace {

/// In the order of `padKeys`.
constexpr std::array<SDL_GameControllerButton, padKeys.size()> padButtons{SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                                                          SDL_CONTROLLER_BUTTON_DPAD_UP,
                                                                          SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                                                          SDL_CONTROLLER_BUTTON_A,
                                                                          SDL_CONTROLLER_BUTTON_B,
                                                                          SDL_CONTROLLER_BUTTON_X,
                                                                          SDL_CONTROLLER_BUTTON_Y,
                                                                          SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                                                          SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                                          SDL_CONTROLLER_BUTTON_START};

/// A stick must go further to press a key than to hold it, so that the key does not flutter.
bool isHeldOn(SDL_GameController* pad, std::size_t key, bool wasDown) {
    constexpr std::size_t directions = 4;
    const int threshold = wasDown ? 11'000 : 15'000;
    const int tilt = key < directions ? SDL_GameControllerGetAxis(pad, key < 2 ? SDL_CONTROLLER_AXIS_LEFTX
                                                                               : SDL_CONTROLLER_AXIS_LEFTY)
                                      : 0;
    return SDL_GameControllerGetButton(pad, padButtons[key]) != 0 ||
           (key % 2 == 0 ? -tilt : tilt) > threshold;
}

bool startGamepads() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

} // namespace

Gamepads::Gamepads() : isReady_(startGamepads()) {
}

Gamepads::~Gamepads() {
    if (isReady_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

std::vector<KeyChange> Gamepads::poll() {
    if (!isReady_) {
        return {};
    }
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_CONTROLLERSENSORUPDATE); // The editor reads no events of SDL's.
    std::vector<SDL_GameController*> pads;
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        pads.push_back(
            pad != nullptr || SDL_IsGameController(index) == SDL_FALSE ? pad : SDL_GameControllerOpen(index));
    }
    std::erase(pads, nullptr);
    std::vector<KeyChange> changes;
    for (std::size_t key = 0; key < padKeys.size(); ++key) {
        const std::string name(padKeys[key]);
        const bool wasDown = down_.contains(name);
        if (wasDown !=
            std::ranges::any_of(pads, [&](SDL_GameController* pad) { return isHeldOn(pad, key, wasDown); })) {
            wasDown ? void(down_.erase(name)) : void(down_.insert(name));
            changes.push_back({name, !wasDown});
        }
    }
    return changes;
}

} // namespace orb

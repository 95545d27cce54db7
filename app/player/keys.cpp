#include "app/player/keys.h"

#include <SDL_mouse.h>

#include <array>

namespace orb {

std::string gameKeyOf(const SDL_Keysym& key) {
    constexpr std::array<std::pair<SDL_Keycode, const char*>, 13> controlKeys{{{SDLK_LEFT, "Left"},
                                                                               {SDLK_RIGHT, "Right"},
                                                                               {SDLK_UP, "Up"},
                                                                               {SDLK_DOWN, "Down"},
                                                                               {SDLK_SPACE, "Space"},
                                                                               {SDLK_RETURN, "Enter"},
                                                                               {SDLK_KP_ENTER, "Enter"},
                                                                               {SDLK_ESCAPE, "Escape"},
                                                                               {SDLK_TAB, "Tab"},
                                                                               {SDLK_LSHIFT, "Shift"},
                                                                               {SDLK_RSHIFT, "Shift"},
                                                                               {SDLK_LCTRL, "Ctrl"},
                                                                               {SDLK_RCTRL, "Ctrl"}}};
    constexpr std::array<std::pair<int, std::string_view>, 3> runsOfPlaces{
        {{SDL_SCANCODE_A, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
         {SDL_SCANCODE_1, "1234567890"},
         {SDL_SCANCODE_KP_1, "1234567890"}}};
    for (const auto& [meaning, name] : controlKeys) {
        if (key.sym == meaning) {
            return name;
        }
    }
    for (const auto& [first, names] : runsOfPlaces) {
        if (key.scancode >= first && key.scancode < first + std::ssize(names)) {
            return std::string(names.substr(key.scancode - first, 1));
        }
    }
    return "";
}

std::string gameKeyOfButton(int mouseButton) {
    return mouseButton == SDL_BUTTON_LEFT ? "MouseLeft" : mouseButton == SDL_BUTTON_RIGHT ? "MouseRight" : "";
}

} // namespace orb

#pragma once

#include <SDL_keyboard.h>

#include <string>

namespace orb {

/// The name that scripts know a key by, or blank. A letter or a digit is named by its place on a US keyboard,
/// so that WASD is one cluster in every layout.
std::string gameKeyOf(const SDL_Keysym& key);

std::string gameKeyOfButton(int mouseButton);

} // namespace orb

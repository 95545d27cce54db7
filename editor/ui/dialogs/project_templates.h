#pragma once

#include <array>

namespace orb {

/// A game to start from. It is a folder in `resources/templates`.
struct ProjectTemplate {
    const char* folder;
    const char* title;
    const char* help;
};

inline constexpr std::array<ProjectTemplate, 4> projectTemplates{{
    {"platformer", "Platformer", "Run, jump and collect coins, over two levels."},
    {"driving", "Driving", "Drive a car over hills to the flag."},
    {"puzzle", "Physics Puzzle", "Knock a tower down with a slingshot."},
    {"empty", "Empty", "One world, to fill as you like."},
}};

} // namespace orb

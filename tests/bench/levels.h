#pragma once

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <string>

namespace orb {

/// Crates and balls on Bodies, static Polygons and loose Sprites, in a field of 16 by 9. Every 40 px has one.
/// The first 240 of them fill the same corner in a level of any size, and nothing else is near that.
inline std::string levelOf(int elements) {
    constexpr std::array<std::string_view, 5> items{
        R"(<Body Position="{} {}"><Shape Type="Polygon" Points="-16 -16, 16 -16, 16 16, -16 16" Material="Wood"><Sprite Texture="images/crate.png" Clip="true"/></Shape></Body>)",
        R"(<Body Position="{} {}"><Shape Type="Circle" Size="16 0" Material="Rubber"><Sprite Texture="images/ball.png" Clip="true"/></Shape></Body>)",
        R"(<Shape Position="{} {}" Type="Polygon" Points="0 -16, 15 -5, 9 13, -9 13, -15 -5" Material="Ground"><Sprite Texture="images/ground.png" Clip="true"/></Shape>)",
        R"(<Sprite Position="{} {}" Size="32 16" Rotation="20" Texture="images/cloud.png"/>)",
        R"(<Sprite Position="{} {}" Size="32 32" Color="1 0.5 0 1"/>)"};
    constexpr int inCorner = 240;
    const int count = elements / 2;
    const int columns = static_cast<int>(std::sqrt(count * 16.0 / 9)) + 1;
    std::string bodies;
    std::string ground;
    for (int i = 0; i < count; ++i) {
        const int across = i < inCorner ? 20 : columns;
        const int top = i < inCorner ? -200 : 800;
        (i % 5 < 2 ? bodies : ground) += fmt::format(fmt::runtime(items[static_cast<std::size_t>(i % 5)]),
                                                     i % across * 40 - 400, top + i / across * 40);
    }
    return "<World><Layer><WorldSpace><StaticBody>" + ground + "</StaticBody>" + bodies +
           "</WorldSpace></Layer></World>";
}

} // namespace orb

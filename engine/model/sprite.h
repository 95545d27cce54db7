#pragma once

#include "engine/model/value.h"

#include <optional>

namespace orb {

struct Sprite {
    Vec2 scale{1, 1};
    double rotation = 0;
    Vec2 pivot{0.5, 0.5};
    double depth = 0;
    Color color;
    std::string texture;
    Vec2 textureTile{1, 1};
    std::optional<Vec2> tileSize;
    std::optional<Region> textureRegion;
    bool flipHorizontal = false;
    bool flipVertical = false;
    bool clip = false;

    bool operator==(const Sprite&) const = default;
};

} // namespace orb

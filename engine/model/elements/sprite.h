#pragma once

#include "engine/model/values/value.h"

#include <array>
#include <optional>
#include <string_view>

namespace orb {

enum class Blending { Alpha, Add, Subtract, Multiply, Screen };
inline constexpr std::array<std::string_view, 5> blendingNames{"Alpha", "Add", "Subtract", "Multiply",
                                                               "Screen"};

enum class TextAlign { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight };
inline constexpr std::array<std::string_view, 9> textAlignNames{
    "TopLeft", "Top", "TopRight", "Left", "Center", "Right", "BottomLeft", "Bottom", "BottomRight"};

inline constexpr std::string_view defaultFont = "Arial12";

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
    Vec2 frames{1, 1};
    int frame = 0;
    double frameRate = 0;
    std::string playing;
    bool smooth = true;
    bool flipHorizontal = false;
    bool flipVertical = false;
    bool clip = false;
    double edgeAngle = 0;
    bool textScaling = true;
    bool textWrap = false;
    Blending blending = Blending::Alpha;
    TextAlign textAlign = TextAlign::TopLeft;
    std::string shader;
    std::string text;
    Color textColor;
    std::string font{defaultFont};
    double playingSince = 0; ///< When a run began the Clip that is `playing`, in seconds. It is not saved.

    bool operator==(const Sprite&) const = default;

    /// The cell of `sheet` that shows at a time.
    Region frameOf(const Region& sheet, double seconds) const;

    /// Where text sits, as a fraction of the Sprite and of the text alike.
    Vec2 textAnchor() const;
};

} // namespace orb

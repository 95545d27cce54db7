#pragma once

#include "engine/render/atlas.h"
#include "engine/text/text_layout.h"

namespace orb {

/// A Sprite's text, in white, ready to draw.
struct Lettering {
    Texture texture;
    Transform toPicture; ///< Maps texels to the picture's pixels.
    Vec2 shadowOffset;   ///< In the picture's pixels.
};

/// Sets text at about the size at which it is shown, and keeps it from frame to frame.
class Typesetter {
public:
    explicit Typesetter(const Assets& assets) : fonts_(assets) {}

    /// Starts a frame. Letterings returned earlier become invalid.
    void startFrame();

    /// `toPicture` has the text's anchor at its origin. Returns nothing if the text lies outside `clip`.
    /// Lines are broken to keep within `widest` px.
    std::optional<Lettering> set(const Sprite& sprite, const FontEntry* font, const Transform& toPicture,
                                 const Rect& clip, double widest);

    /// Forgets all text, and reads the fonts again.
    void reload(const Assets& assets);

private:
    struct Raster {
        Texture texture;
        bool isAlone = false;
    };

    /// One text in one font, alignment and width.
    struct Block {
        TextLayout layout;
        std::map<int, Raster> rasters; ///< Keyed by scale step.
        bool isUsed = false;
    };

    using Key = std::tuple<std::string, std::string, double, double>;

    Block& blockFor(const Sprite& sprite, const FontEntry* font, double widest);
    void clear();
    static void release(Block& block);

    FontBook fonts_;
    Atlas atlas_;
    std::map<Key, Block> blocks_;
};

} // namespace orb

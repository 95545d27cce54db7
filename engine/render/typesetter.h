#pragma once

#include "engine/project/registry.h"
#include "engine/render/atlas.h"

#include <QFont>
#include <QStringList>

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
    /// Starts a frame. Letterings returned earlier become invalid.
    void startFrame();

    /// `toPicture` has the text's anchor at its origin. Returns nothing if the text lies outside `clip`.
    std::optional<Lettering> set(const Sprite& sprite, const FontEntry* font, const Transform& toPicture,
                                 const Rect& clip);

    /// Forgets all cached text, as is needed when fonts have changed.
    void clear();

private:
    struct Raster {
        Texture texture;
        bool isAlone = false;
    };

    /// One text in one font and alignment. Sizes are in the font's own pixels.
    struct Block {
        QFont font;
        QStringList lines;
        std::vector<double> widths;
        double lineHeight = 0;
        double ascent = 0;
        Vec2 size;
        std::map<int, Raster> rasters; ///< Keyed by scale step.
        bool isUsed = false;
    };

    using Key = std::tuple<std::string, std::string, double>;

    Block& blockFor(const Sprite& sprite, const FontEntry* font);
    QFont fontFor(const FontEntry* entry);
    Raster rasterize(const Block& block, double alignment, double scale, double margin);
    static void release(Block& block);

    Atlas atlas_;
    std::map<Key, Block> blocks_;
    std::map<FileStamp, QString> families_; ///< The family of each loaded font file.
};

} // namespace orb

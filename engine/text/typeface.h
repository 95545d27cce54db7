#pragma once

#include "engine/geometry/vec2.h"
#include "engine/image/image.h"

#include <memory>

struct FT_FaceRec_;
struct hb_font_t;

namespace orb {

struct FontStyle {
    bool isBold = false;
    bool isItalic = false;

    auto operator<=>(const FontStyle&) const = default;
};

/// One face of a font file. HarfBuzz shapes with it, and FreeType fills its outlines. Lengths are in ems.
/// Use it on one thread at a time.
class Typeface {
public:
    /// Of the faces in the file, takes the one that is nearest to the family and the style. Returns null if
    /// the bytes are no font.
    static std::unique_ptr<Typeface> open(std::string bytes, std::string_view family, FontStyle style);

    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    ~Typeface();

    bool has(char32_t character) const;
    bool isColored() const;

    double ascent() const;
    double descent() const;
    double lineHeight() const;

    /// Its scale is `unitsPerEm`.
    hb_font_t* shaper() const { return shaper_; }

    double unitsPerEm() const;

    /// What each advance grows by where `style` is bold and the face is not.
    double addedWeight(FontStyle style) const;

    /// Paints a glyph in white, or in its own colours if it has any. `origin` is on the baseline, and `size`
    /// is the em, both in pixels. A style that the face lacks is imitated.
    void paint(Image& image, unsigned glyph, Vec2 origin, double size, FontStyle style) const;

    /// The whole file as TrueType or OpenType, into which a WOFF file is unpacked.
    std::string_view unpackedFile() const;

    /// Its name, copyright and licence, as the font states them.
    std::string notice() const;

private:
    Typeface() = default;

    void fillOutline(Image& image, unsigned glyph, Vec2 origin, double size, FontStyle style,
                     Pixel color) const;
    bool paintLayers(Image& image, unsigned glyph, Vec2 origin, double size, FontStyle style) const;
    bool paintPicture(Image& image, unsigned glyph, Vec2 origin, double size) const;

    std::string bytes_;
    FT_FaceRec_* face_ = nullptr; ///< Each has a FreeType library of its own.
    hb_font_t* shaper_ = nullptr;
};

} // namespace orb

#include "engine/text/typeface.h"

#include "engine/model/values/text.h"

#include <freetype/freetype.h>
#include <hb-ft.h>
#include <hb-ot.h>

namespace orb {

namespace {

/// FreeType numbers a variable font's named styles in the high half of a face's index.
constexpr int instanceShift = 16;
constexpr FT_Long mostFacesTried = 64;

FT_Face openFace(FT_Library library, const std::string& bytes, FT_Long index) {
    FT_Face face = nullptr;
    const FT_Error error = FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                              static_cast<FT_Long>(bytes.size()), index, &face);
    return error == 0 ? face : nullptr;
}

std::string_view styleNameOf(FT_Face face) {
    return face->style_name != nullptr ? face->style_name : "";
}

FontStyle styleOf(FT_Face face) {
    const bool isInstance =
        face->face_index >> instanceShift != 0; // Its flags are those of the default style.
    const auto says = [&](FT_Long flag, std::string_view word) {
        return isInstance ? styleNameOf(face).find(word) != std::string_view::npos
                          : (face->style_flags & flag) != 0;
    };
    return {says(FT_STYLE_FLAG_BOLD, "Bold"), says(FT_STYLE_FLAG_ITALIC, "Italic")};
}

/// The higher, the nearer.
auto nearness(FT_Face face, std::string_view family, FontStyle style) {
    constexpr std::array<std::string_view, 4> plainNames{"Regular", "Bold", "Italic", "Bold Italic"};
    return std::tuple(face->family_name != nullptr && equalsIgnoringCase(face->family_name, family),
                      styleOf(face).isItalic == style.isItalic, styleOf(face).isBold == style.isBold,
                      std::ranges::count(plainNames, styleNameOf(face)));
}

FT_Face openNearestFace(FT_Library library, const std::string& bytes, std::string_view family,
                        FontStyle style) {
    FT_Face best = openFace(library, bytes, 0);
    const FT_Long faces = best != nullptr ? best->num_faces : 0;
    const FT_Long instances = best != nullptr ? best->style_flags >> instanceShift : 0;
    for (FT_Long i = 1; i < std::min(faces * (instances + 1), mostFacesTried); ++i) {
        if (FT_Face other = openFace(library, bytes, i % faces | i / faces << instanceShift)) {
            FT_Done_Face(nearness(other, family, style) > nearness(best, family, style)
                             ? std::exchange(best, other)
                             : other);
        }
    }
    return best;
}

double metricOf(hb_font_t* font, hb_position_t hb_font_extents_t::* metric) {
    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(font, HB_DIRECTION_LTR, &extents);
    return extents.*metric;
}

} // namespace

std::unique_ptr<Typeface> Typeface::open(std::string bytes, std::string_view family, FontStyle style) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) {
        return nullptr;
    }
    std::unique_ptr<Typeface> typeface(new Typeface);
    typeface->bytes_ = std::move(bytes);
    FT_Face face = openNearestFace(library, typeface->bytes_, family, style);
    if (face == nullptr || !FT_IS_SFNT(face)) {
        FT_Done_FreeType(library);
        return nullptr;
    }
    typeface->face_ = face;
    hb_face_t* tables = hb_ft_face_create(face, nullptr);
    typeface->shaper_ = hb_font_create(tables); // It takes the named style from the face's index.
    hb_face_destroy(tables);
    return typeface;
}

Typeface::~Typeface() {
    hb_font_destroy(shaper_);
    if (face_ != nullptr) {
        FT_Done_FreeType(face_->glyph->library);
    }
}

bool Typeface::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(shaper_, character, &glyph) != 0;
}

bool Typeface::isColored() const {
    return FT_HAS_COLOR(face_);
}

double Typeface::ascent() const {
    return metricOf(shaper_, &hb_font_extents_t::ascender) / unitsPerEm();
}

double Typeface::descent() const {
    return -metricOf(shaper_, &hb_font_extents_t::descender) / unitsPerEm();
}

double Typeface::lineHeight() const {
    return ascent() + descent() + metricOf(shaper_, &hb_font_extents_t::line_gap) / unitsPerEm();
}

double Typeface::unitsPerEm() const {
    return hb_face_get_upem(hb_font_get_face(shaper_));
}

double Typeface::addedWeight(FontStyle style) const {
    return style.isBold && !styleOf(face_).isBold && !isColored() ? 1.0 / 24 : 0;
}

std::string_view Typeface::unpackedFile() const {
    return {reinterpret_cast<const char*>(face_->stream->base), face_->stream->size};
}

std::string Typeface::notice() const {
    std::string notice;
    for (const hb_ot_name_id_t name : {HB_OT_NAME_ID_FULL_NAME, HB_OT_NAME_ID_COPYRIGHT,
                                       HB_OT_NAME_ID_LICENSE, HB_OT_NAME_ID_LICENSE_URL}) {
        hb_face_t* tables = hb_font_get_face(shaper_);
        std::string text(hb_ot_name_get_utf8(tables, name, HB_LANGUAGE_INVALID, nullptr, nullptr), '\0');
        auto room = static_cast<unsigned>(text.size() + 1);
        hb_ot_name_get_utf8(tables, name, HB_LANGUAGE_INVALID, &room, text.data());
        notice += text.empty() ? "" : text + '\n';
    }
    return notice;
}

} // namespace orb

#include "engine/geometry/rect.h"
#include "engine/text/typeface.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <hb-ot.h>

namespace orb {

namespace {

constexpr Pixel whitePixel{255, 255, 255, 255};

/// What FreeType's runs of coverage are painted with.
struct SpanBrush {
    Image& image;
    Pixel color;
};

void paintSpans(int y, int count, const FT_Span* spans, void* user) {
    const SpanBrush& brush = *static_cast<SpanBrush*>(user);
    for (const FT_Span& span : std::span(spans, static_cast<std::size_t>(count))) {
        const Pixel color = faded(brush.color, span.coverage);
        for (int x = span.x; x < span.x + span.len; ++x) {
            paintOver(brush.image.at(x, y), color);
        }
    }
}

/// FreeType's lengths are in 64ths of a pixel.
FT_Pos toSubpixels(double pixels) {
    return static_cast<FT_Pos>(std::lround(std::clamp(pixels, -1e6, 1e6) * 64));
}

/// FreeType's factors are in 65,536ths.
FT_Fixed toFixed(double factor) {
    return static_cast<FT_Fixed>(std::lround(std::clamp(factor, -3e4, 3e4) * 65536));
}

/// Interpolates between the four pixels round `place`. Beyond its edges the image is transparent.
Pixel sampleOf(const Image& image, Vec2 place) {
    const Vec2 corner{std::floor(place.x - 0.5), std::floor(place.y - 0.5)};
    std::array<double, 4> sum{};
    for (const Vec2 texel : Rect::between(corner, corner + Vec2{1, 1}).corners()) {
        if (texel.x >= 0 && texel.y >= 0 && texel.x < image.width && texel.y < image.height) {
            const double weight =
                (1 - std::abs(place.x - 0.5 - texel.x)) * (1 - std::abs(place.y - 0.5 - texel.y));
            const Pixel& pixel = image.at(static_cast<int>(texel.x), static_cast<int>(texel.y));
            std::ranges::transform(sum, pixel, sum.begin(),
                                   [&](double before, int part) { return before + weight * part; });
        }
    }
    Pixel sample;
    std::ranges::transform(sum, sample.begin(),
                           [](double part) { return static_cast<std::uint8_t>(std::lround(part)); });
    return sample;
}

void paintStretched(Image& image, Image picture, const Rect& box) {
    while (picture.width > 1 && picture.width >= 2 * box.width()) {
        picture = halved(picture);
    }
    const auto within = [](double at, int most) { return static_cast<int>(std::clamp<double>(at, 0, most)); };
    for (int y = within(box.top, image.height); y < within(box.bottom + 1, image.height); ++y) {
        for (int x = within(box.left, image.width); x < within(box.right + 1, image.width); ++x) {
            paintOver(image.at(x, y),
                      sampleOf(picture, {(x + 0.5 - box.left) * picture.width / box.width(),
                                         (y + 0.5 - box.top) * picture.height / box.height()}));
        }
    }
}

} // namespace

void Typeface::paint(Image& image, unsigned glyph, Vec2 origin, double size, FontStyle style) const {
    if (!paintPicture(image, glyph, origin, size) && !paintLayers(image, glyph, origin, size, style)) {
        fillOutline(image, glyph, origin, size, style, whitePixel);
    }
}

void Typeface::fillOutline(Image& image, unsigned glyph, Vec2 origin, double size, FontStyle style,
                           Pixel color) const {
    if (FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) != 0 ||
        face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE) {
        return;
    }
    FT_Outline* outline = &face_->glyph->outline;
    const double scale = 64 * size / unitsPerEm();
    const FT_Matrix enlarging{toFixed(scale), 0, 0, toFixed(scale)};
    FT_Outline_Transform(outline, &enlarging);
    FT_Outline_Embolden(outline, toSubpixels(addedWeight(style) * size));
    const bool needsSlant = style.isItalic && (face_->style_flags & FT_STYLE_FLAG_ITALIC) == 0;
    const FT_Matrix slantingAndFlipping{toFixed(1), toFixed(needsSlant ? 0.21 : 0), 0, toFixed(-1)};
    FT_Outline_Transform(outline, &slantingAndFlipping);
    FT_Outline_Translate(outline, toSubpixels(origin.x), toSubpixels(origin.y));

    SpanBrush brush{image, color};
    FT_Raster_Params raster{};
    raster.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    raster.gray_spans = paintSpans;
    raster.user = &brush;
    raster.clip_box = {0, 0, image.width, image.height};
    FT_Outline_Render(face_->glyph->library, outline, &raster);
}

/// Some colour fonts stack plain glyphs, each in a colour of a palette.
bool Typeface::paintLayers(Image& image, unsigned glyph, Vec2 origin, double size, FontStyle style) const {
    hb_face_t* tables = hb_font_get_face(shaper_);
    std::vector<hb_ot_color_layer_t> layers(hb_ot_color_glyph_get_layers(tables, glyph, 0, nullptr, nullptr));
    auto count = static_cast<unsigned>(layers.size());
    hb_ot_color_glyph_get_layers(tables, glyph, 0, &count, layers.data());
    for (const hb_ot_color_layer_t& layer : layers) {
        hb_color_t color =
            HB_COLOR(255, 255, 255, 255); // It stays so for the index that means the text's colour.
        unsigned wanted = 1;
        hb_ot_color_palette_get_colors(tables, 0, layer.color_index, &wanted, &color);
        const auto part = [&](unsigned shift) { return static_cast<std::uint8_t>(color >> shift); };
        fillOutline(image, layer.glyph, origin, size, style,
                    premultiplied({part(8), part(16), part(24), part(0)}));
    }
    return !layers.empty();
}

/// Other colour fonts hold a PNG for each glyph.
bool Typeface::paintPicture(Image& image, unsigned glyph, Vec2 origin, double size) const {
    hb_blob_t* png = hb_ot_color_glyph_reference_png(shaper_, glyph);
    unsigned length = 0;
    const char* bytes = hb_blob_get_data(png, &length);
    Image picture = length > 0 ? decodeImage({bytes, length}).value_or(Image()) : Image();
    hb_blob_destroy(png);
    hb_glyph_extents_t extents{};
    if (picture.isEmpty() || hb_font_get_glyph_extents(shaper_, glyph, &extents) == 0 || extents.width <= 0 ||
        extents.height >= 0) {
        return false;
    }
    const double scale = size / unitsPerEm();
    const Vec2 corner = origin + Vec2{extents.x_bearing * scale, -extents.y_bearing * scale};
    paintStretched(image, std::move(picture),
                   Rect::between(corner, corner + Vec2{extents.width * scale, -extents.height * scale}));
    return true;
}

} // namespace orb

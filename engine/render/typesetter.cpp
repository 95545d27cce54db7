#include "engine/render/typesetter.h"

namespace orb {

namespace {

constexpr double longestSide = 4096; ///< The limit on a raster's side, in texels.

/// Scales come in steps of this ratio, so that a zoom does not set everything anew in each frame.
constexpr double scaleStep = 1.189207115002721;

double pixelsOf(const FontEntry* font) {
    return font != nullptr ? font->pixels() : FontRecord().pixels();
}

} // namespace

void Typesetter::startFrame() {
    if (atlas_.isFull()) {
        clear();
    }
    constexpr std::size_t mostKept = 256;
    const bool isCrowded = blocks_.size() > mostKept;
    for (auto each = blocks_.begin(); each != blocks_.end();) {
        const bool isDropped = !std::exchange(each->second.isUsed, false) && isCrowded;
        if (isDropped) {
            release(each->second);
        }
        each = isDropped ? blocks_.erase(each) : std::next(each);
    }
}

std::optional<Lettering> Typesetter::set(const Sprite& sprite, const FontEntry* font,
                                         const Transform& toPicture, const Rect& clip, double widest) {
    const double pixels = pixelsOf(font);
    const double shown = std::max(length(toPicture.xAxis), length(toPicture.yAxis));
    const double furthest = shown * pixels * 2 * static_cast<double>(sprite.text.size() + 1);
    if (!(shown * pixels > 1.5) || !std::isfinite(furthest) ||
        !clip.grown(furthest).contains(toPicture.origin)) {
        return std::nullopt;
    }

    Block& block = blockFor(sprite, font, widest);
    const Vec2 size = block.layout.size * pixels;
    const double margin = pixels / 4; // Room for overhangs, such as italics and accents.
    const Rect area = Rect::between({}, size).grown(margin);
    const Transform placed = toPicture * Transform::translation(-scaled(size, sprite.textAnchor()));
    if (!placed.bounds(area.corners()).intersects(clip)) {
        return std::nullopt;
    }

    const double sharpest = longestSide / std::max(area.width(), area.height());
    const int step = static_cast<int>(std::min(std::ceil(std::log(shown) / std::log(scaleStep) - 1e-3),
                                               std::floor(std::log(sharpest) / std::log(scaleStep))));
    const double scale = std::pow(scaleStep, step);
    const double border = std::ceil(margin * scale);
    if (!block.rasters.contains(step)) {
        const Image image = paintText(block.layout, sprite.textAnchor().x, scale * pixels, border);
        const std::optional<Texture> packed = atlas_.add(image);
        block.rasters[step] = {packed ? *packed : uploadTexture(image), !packed};
    }

    Lettering lettering{block.rasters.at(step).texture, placed * Transform::scaling({1 / scale, 1 / scale}) *
                                                            Transform::translation({-border, -border})};
    Transform& map = lettering.toPicture;
    if (distance(map.xAxis, {1, 0}) < 1e-3 && distance(map.yAxis, {0, 1}) < 1e-3) {
        map = Transform::translation(
            {std::round(map.origin.x), std::round(map.origin.y)}); // Texel on pixel, for sharp letters.
    }
    const double drop = shown * std::max(1.0, pixels / 20);
    lettering.shadowOffset = Vec2{1, 1} * (drop < 1 ? drop : std::round(drop));
    return lettering;
}

void Typesetter::reload(const Assets& assets) {
    clear();
    fonts_ = FontBook(assets);
}

void Typesetter::clear() {
    for (auto& [key, block] : blocks_) {
        release(block);
    }
    blocks_.clear();
    atlas_.clear();
}

Typesetter::Block& Typesetter::blockFor(const Sprite& sprite, const FontEntry* font, double widest) {
    const auto [known, isNew] =
        blocks_.try_emplace({sprite.text, sprite.font, sprite.textAnchor().x, widest});
    Block& block = known->second;
    block.isUsed = true;
    if (isNew) {
        block.layout = layOutText(sprite.text, font, fonts_, widest / pixelsOf(font));
    }
    return block;
}

void Typesetter::release(Block& block) {
    for (const auto& [step, raster] : block.rasters) {
        if (raster.isAlone) {
            deleteTexture(raster.texture);
        }
    }
}

} // namespace orb

#include "engine/render/typesetter.h"

#include <QFile>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QPainter>

namespace orb {

namespace {

/// More text would not fit a raster at a readable size.
constexpr qsizetype mostLines = 200;
constexpr qsizetype mostLettersInALine = 500;

constexpr double longestSide = 4096; ///< The limit on a raster's side, in texels.

/// Scales come in steps of this ratio, so that a zoom does not set everything anew in each frame.
constexpr double scaleStep = 1.189207115002721;

/// Fonts are laid out at this size and scaled, since Qt's sizes are whole pixels.
constexpr int layoutPixels = 64;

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
                                         const Transform& toPicture, const Rect& clip) {
    const double pixels = pixelsOf(font);
    const double shown = std::max(length(toPicture.xAxis), length(toPicture.yAxis));
    const double furthest = shown * pixels * 2 * static_cast<double>(sprite.text.size() + 1);
    if (!(shown * pixels > 1.5) || !std::isfinite(furthest) ||
        !clip.grown(furthest).contains(toPicture.origin)) {
        return std::nullopt;
    }

    Block& block = blockFor(sprite, font);
    const double unit = pixels / layoutPixels;
    const Vec2 size = block.size * unit;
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
        block.rasters[step] = rasterize(block, sprite.textAnchor().x, scale * unit, border);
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

void Typesetter::clear() {
    for (auto& [key, block] : blocks_) {
        release(block);
    }
    blocks_.clear();
    atlas_.clear();
}

Typesetter::Block& Typesetter::blockFor(const Sprite& sprite, const FontEntry* font) {
    const auto [known, isNew] = blocks_.try_emplace({sprite.text, sprite.font, sprite.textAnchor().x});
    Block& block = known->second;
    block.isUsed = true;
    if (isNew) {
        block.font = fontFor(font);
        block.lines = QString::fromStdString(sprite.text)
                          .remove('\r')
                          .replace('\t', "    ")
                          .split('\n')
                          .mid(0, mostLines);
        const QFontMetricsF metrics(block.font);
        for (QString& line : block.lines) {
            line.truncate(mostLettersInALine);
            block.widths.push_back(metrics.horizontalAdvance(line));
        }
        block.lineHeight = metrics.lineSpacing();
        block.ascent = metrics.ascent();
        block.size = {std::ranges::max(block.widths),
                      block.lineHeight * static_cast<double>(block.lines.size() - 1) + metrics.height()};
    }
    return block;
}

QFont Typesetter::fontFor(const FontEntry* entry) {
    QStringList families{usualFamily, "Arial"};
    if (entry != nullptr && !entry->family.empty()) {
        families.prepend(QString::fromStdString(entry->family));
    }
    if (entry != nullptr && entry->found) {
        const auto [known, isNew] = families_.try_emplace(FileStamp::of(entry->found->file));
        if (isNew) {
            const QByteArray bytes = QByteArray::fromStdString(readFile(entry->found->file).value_or(""));
            const QStringList held =
                QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFontFromData(bytes));
            known->second =
                held.contains(families.front()) ? families.front() : held.value(0, families.front());
        }
        families.prepend(known->second);
    }
    QFont font(families);
    font.setPixelSize(layoutPixels);
    font.setBold(entry != nullptr && entry->bold);
    font.setItalic(entry != nullptr && entry->italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

Typesetter::Raster Typesetter::rasterize(const Block& block, double alignment, double scale, double margin) {
    const auto side = [&](double extent) { return static_cast<int>(std::ceil(extent * scale + 2 * margin)); };
    QImage image(side(block.size.x), side(block.size.y), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(block.font);
    painter.setPen(Qt::white);
    painter.translate(margin, margin);
    painter.scale(scale, scale);
    for (std::size_t i = 0; i < block.widths.size(); ++i) {
        const double baseline =
            std::round((block.ascent + block.lineHeight * static_cast<double>(i)) * scale) / scale;
        painter.drawText(QPointF((block.size.x - block.widths[i]) * alignment, baseline),
                         block.lines[static_cast<qsizetype>(i)]);
    }
    painter.end();
    const std::optional<Texture> packed = atlas_.add(image);
    return {packed ? *packed : uploadTexture(image), !packed};
}

void Typesetter::release(Block& block) {
    for (const auto& [step, raster] : block.rasters) {
        if (raster.isAlone) {
            deleteTexture(raster.texture);
        }
    }
}

} // namespace orb

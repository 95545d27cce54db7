#include "engine/render/atlas.h"

#include <QImage>
#include <epoxy/gl.h>

#include <bit>

namespace orb {

namespace {

constexpr int largestImage = 1024;

/// Premultiplied, so that the colour of transparent texels cannot bleed into an edge.
constexpr QImage::Format texelFormat = QImage::Format_RGBA8888_Premultiplied;

GLuint bindNewTexture() {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return name;
}

int largestTexture() {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    return largest;
}

/// Pads the image to `width` × `height` by repeating its last row and column.
QImage padded(const QImage& image, int width, int height) {
    const QImage source = image.convertToFormat(texelFormat);
    QImage block(width, height, texelFormat);
    for (int y = 0; y < height; ++y) {
        const auto* from =
            reinterpret_cast<const std::uint32_t*>(source.constScanLine(std::min(y, source.height() - 1)));
        auto* to = reinterpret_cast<std::uint32_t*>(block.scanLine(y));
        std::fill(std::copy_n(from, source.width(), to), to + width, from[source.width() - 1]);
    }
    return block;
}

} // namespace

Texture uploadTexture(const QImage& image) {
    const int largest = largestTexture();
    const QImage pixels = image.convertToFormat(texelFormat)
                              .scaled(image.size().boundedTo({largest, largest}), Qt::IgnoreAspectRatio,
                                      Qt::SmoothTransformation)
                              .convertToFormat(texelFormat);
    const Vec2 size{static_cast<double>(image.width()), static_cast<double>(image.height())};
    const Texture texture{.name = bindNewTexture(), .size = size, .wholeSize = size};
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.width(), pixels.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.constBits());
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

void deleteTexture(const Texture& texture) {
    glDeleteTextures(1, &texture.name);
}

bool Atlas::couldHold(const QImage& image) {
    return std::max(image.width(), image.height()) <= largestImage;
}

std::optional<Texture> Atlas::add(const QImage& image) {
    if (!couldHold(image)) {
        return std::nullopt;
    }
    const int longest = std::max(image.width(), image.height());
    // A thin block would run out of mipmaps early.
    const auto sideFor = [&](int extent) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max({extent, longest / 8, 16}))));
    };
    const int width = sideFor(image.width());
    const int height = sideFor(image.height());
    const std::optional<Vec2> corner = reserve(width, height);
    if (!corner) {
        isFull_ = true;
        return std::nullopt;
    }
    if (name_ == 0) {
        name_ = bindNewTexture();
        for (int level = 0; side_ >> level > 0; ++level) {
            glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, side_ >> level, side_ >> level, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, nullptr);
        }
    }
    glBindTexture(GL_TEXTURE_2D, name_);
    const int coarsest = std::countr_zero(static_cast<unsigned>(std::min(width, height)));
    QImage block = padded(image, width, height);
    for (int level = 0; level <= coarsest; ++level) {
        block = block.scaled(width >> level, height >> level, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                    .convertToFormat(texelFormat);
        glTexSubImage2D(GL_TEXTURE_2D, level, static_cast<int>(corner->x) >> level,
                        static_cast<int>(corner->y) >> level, block.width(), block.height(), GL_RGBA,
                        GL_UNSIGNED_BYTE, block.constBits());
    }
    const auto side = static_cast<double>(side_);
    return Texture{name_,
                   {static_cast<double>(image.width()), static_cast<double>(image.height())},
                   *corner,
                   {side, side},
                   coarsest};
}

void Atlas::clear() {
    glDeleteTextures(1, &name_);
    const int side = isOutgrown() ? 2 * side_ : side_;
    *this = {};
    side_ = side;
}

int Atlas::largestSide() {
    return std::min(largestTexture(), 8192);
}

std::optional<Vec2> Atlas::reserve(int width, int height) {
    const auto [open, isNew] = shelves_.try_emplace({width, height}, Shelf{.used = side_});
    Shelf& unloaded = open->second;
    if (unloaded.used + width > side_) {
        const int top = (usedHeight_ + height - 1) / height * height;
        if (top + height > side_) {
            return std::nullopt;
        }
        unloaded = {top, 0};
        usedHeight_ = top + height;
    }
    unloaded.used += width;
    return Vec2{static_cast<double>(unloaded.used - width), static_cast<double>(unloaded.top)};
}

} // namespace orb

#include "engine/render/atlas.h"

#include "engine/render/gl.h"

#include <bit>

namespace orb {

namespace {

constexpr int largestImage = 1024;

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
Image padded(const Image& image, int width, int height) {
    Image block(width, height);
    for (int y = 0; y < height; ++y) {
        const Pixel* from = &image.at(0, std::min(y, image.height - 1));
        Pixel* to = &block.at(0, y);
        std::fill(std::copy_n(from, image.width, to), to + width, from[image.width - 1]);
    }
    return block;
}

Vec2 sizeOf(const Image& image) {
    return {static_cast<double>(image.width), static_cast<double>(image.height)};
}

} // namespace

Texture uploadTexture(const Image& image) {
    const Texture texture{.name = bindNewTexture(), .size = sizeOf(image), .wholeSize = sizeOf(image)};
    Image reduced;
    const Image* fitting = &image;
    while (std::max(fitting->width, fitting->height) > largestTexture()) {
        reduced = halved(*fitting);
        fitting = &reduced;
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, fitting->width, fitting->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 fitting->pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

void deleteTexture(const Texture& texture) {
    glDeleteTextures(1, &texture.name);
}

bool Atlas::couldHold(const Image& image) {
    return std::max(image.width, image.height) <= largestImage;
}

std::optional<Texture> Atlas::add(const Image& image) {
    if (!couldHold(image)) {
        return std::nullopt;
    }
    const int longest = std::max(image.width, image.height);
    // A thin block would run out of mipmaps early.
    const auto sideFor = [&](int extent) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max({extent, longest / 8, 16}))));
    };
    const int width = sideFor(image.width);
    const int height = sideFor(image.height);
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
    Image block = padded(image, width, height);
    for (int level = 0; level <= coarsest; ++level) {
        glTexSubImage2D(GL_TEXTURE_2D, level, static_cast<int>(corner->x) >> level,
                        static_cast<int>(corner->y) >> level, block.width, block.height, GL_RGBA,
                        GL_UNSIGNED_BYTE, block.pixels.data());
        block = halved(block);
    }
    const auto side = static_cast<double>(side_);
    return Texture{name_, sizeOf(image), *corner, {side, side}, coarsest};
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
    Shelf& shelf = open->second;
    if (shelf.used + width > side_) {
        const int top = (usedHeight_ + height - 1) / height * height;
        if (top + height > side_) {
            return std::nullopt;
        }
        shelf = {top, 0};
        usedHeight_ = top + height;
    }
    shelf.used += width;
    return Vec2{static_cast<double>(shelf.used - width), static_cast<double>(shelf.top)};
}

} // namespace orb

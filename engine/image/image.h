#pragma once

#include "engine/model/values/value.h"
#include "engine/platform/files.h"

#include <array>
#include <cstdint>
#include <vector>

namespace orb {

/// Red, green, blue and alpha. The colours are multiplied by alpha, so that those of transparent pixels
/// cannot bleed into an edge.
using Pixel = std::array<std::uint8_t, 4>;

/// Rows of pixels from the top down, with no gap between them.
struct Image {
    Image() = default;
    /// A transparent image.
    Image(int columns, int rows);

    bool isEmpty() const { return pixels.empty(); }

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }

    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
};

/// Multiplies all four parts by `share` / 255.
Pixel faded(Pixel pixel, std::uint8_t share);

/// Takes colours that are not yet multiplied by their alpha.
Pixel premultiplied(Pixel straight);

void paintOver(Pixel& behind, Pixel front);

/// Averages each block of 2 × 2 pixels. A side of 1 stays 1.
Image halved(const Image& image);

/// The part of `region` that lies past the image is transparent.
Image cropped(const Image& image, const Region& region);

Pixel meanColorOf(const Image& image);

/// Decodes a png, jpg, bmp, gif or tga. The content decides the format.
Result<Image> decodeImage(std::string_view bytes);

/// Decodes a file that is within the limit on a texture's size.
Result<Image> loadImage(const fs::path& file);

/// Stands in for an image that is missing or broken.
Image placeholderImage();

} // namespace orb

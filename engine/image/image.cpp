#include "engine/image/image.h"

#include "engine/project/image_header.h"

#include <stb_image.h>

namespace orb {

Image::Image(int columns, int rows)
    : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows) {
}

Pixel faded(Pixel pixel, std::uint8_t share) {
    for (std::uint8_t& part : pixel) {
        part = static_cast<std::uint8_t>((part * share + 127) / 255);
    }
    return pixel;
}

Pixel premultiplied(Pixel straight) {
    return straight[3] == 255 ? straight : faded({straight[0], straight[1], straight[2], 255}, straight[3]);
}

void paintOver(Pixel& behind, Pixel front) {
    behind = faded(behind, 255 - front[3]);
    for (std::size_t i = 0; i < behind.size(); ++i) {
        behind[i] = static_cast<std::uint8_t>(std::min(behind[i] + front[i], 255));
    }
}

Image halved(const Image& image) {
    Image half(std::max(image.width / 2, 1), std::max(image.height / 2, 1));
    const int nextColumn = image.width > 1 ? 1 : 0;
    for (int y = 0; y < half.height; ++y) {
        const Pixel* upper = &image.at(0, 2 * y);
        const Pixel* lower = &image.at(0, std::min(2 * y + 1, image.height - 1));
        for (int x = 0; x < half.width; ++x, upper += 2, lower += 2) {
            for (std::size_t i = 0; i < upper->size(); ++i) {
                const int sum = upper[0][i] + upper[nextColumn][i] + lower[0][i] + lower[nextColumn][i];
                half.at(x, y)[i] = static_cast<std::uint8_t>((sum + 2) / 4);
            }
        }
    }
    return half;
}

Image cropped(const Image& image, const Region& region) {
    const auto left = static_cast<int>(region.x);
    const auto top = static_cast<int>(region.y);
    Image part(std::min(static_cast<int>(region.width), image.width),
               std::min(static_cast<int>(region.height), image.height));
    for (int y = 0; y < std::min(part.height, image.height - top); ++y) {
        for (int x = 0; x < std::min(part.width, image.width - left); ++x) {
            part.at(x, y) = image.at(left + x, top + y);
        }
    }
    return part;
}

Pixel meanColorOf(const Image& image) {
    Pixel mean{};
    for (std::size_t part = 0; part < mean.size() && !image.isEmpty(); ++part) {
        std::uint64_t sum = 0;
        for (const Pixel& pixel : image.pixels) {
            sum += pixel[part];
        }
        mean[part] = static_cast<std::uint8_t>(sum / image.pixels.size());
    }
    return mean;
}

Result<Image> decodeImage(std::string_view bytes) {
    int width = 0;
    int height = 0;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &width, &height, &channels, 4),
        stbi_image_free);
    if (!decoded || width == 0 || height == 0) {
        return failure("its pixels cannot be read");
    }
    Image image(width, height);
    const stbi_uc* next = decoded.get();
    for (Pixel& pixel : image.pixels) {
        pixel = premultiplied({next[0], next[1], next[2], next[3]});
        next += pixel.size();
    }
    return image;
}

Result<Image> loadImage(const fs::path& file) {
    return readImageSize(file)
        .and_then([&](ImageSize size) {
            return exceedsTextureLimit(size) ? failure("it is past the limit of 16,384 on a texture's side")
                                             : readFile(file);
        })
        .and_then(decodeImage);
}

Image placeholderImage() {
    constexpr int side = 64;
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.at(x, y) = (x / 16 + y / 16) % 2 == 0 ? Pixel{230, 60, 200, 255} : Pixel{70, 30, 80, 255};
        }
    }
    return image;
}

} // namespace orb

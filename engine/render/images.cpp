#include "engine/render/images.h"

#include "engine/project/image_header.h"

#include <stb_image.h>

namespace orb {

Result<QImage> loadImage(const fs::path& file) {
    const Result<ImageSize> size = readImageSize(file);
    if (!size) {
        return tl::unexpected(size.error());
    }
    if (exceedsTextureLimit(*size)) {
        return failure("it is past the limit of 16,384 on a texture's side");
    }

    const Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return tl::unexpected(bytes.error());
    }
    int width = 0;
    int height = 0;
    int channels = 0;
    stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes->data()),
                                            static_cast<int>(bytes->size()), &width, &height, &channels, 4);
    if (pixels == nullptr || width == 0 || height == 0) {
        stbi_image_free(pixels);
        return failure("its pixels cannot be read");
    }
    return QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
}

QImage placeholderImage() {
    constexpr int side = 64;
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.setPixel(x, y, (x / 16 + y / 16) % 2 == 0 ? qRgb(230, 60, 200) : qRgb(70, 30, 80));
        }
    }
    return image;
}

} // namespace orb

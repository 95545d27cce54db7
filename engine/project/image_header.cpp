#include "engine/project/image_header.h"

#include "engine/model/values/file_kinds.h"
#include "engine/model/values/limits.h"
#include "engine/model/values/text.h"

#include <stb_image.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace orb {
namespace {

/// Reads a PNG's size directly, since stb_image refuses a very large PNG, whose size the error should name.
std::optional<ImageSize> readPngSize(const fs::path& file) {
    std::array<char, 24> header{};
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(header.data(), header.size()) || std::string_view(header.data(), 4) != "\x89PNG") {
        return std::nullopt;
    }
    const auto numberAt = [&](std::size_t start) {
        std::uint32_t number = 0;
        for (std::size_t i = start; i < start + 4; ++i) {
            number = number << 8U | static_cast<unsigned char>(header[i]);
        }
        return static_cast<int>(std::min<std::uint32_t>(number, std::numeric_limits<int>::max()));
    };
    return ImageSize{numberAt(16), numberAt(20)};
}

} // namespace

Result<ImageSize> readImageSize(const fs::path& file) {
    if (const std::optional<ImageSize> png = readPngSize(file)) {
        return *png;
    }
    const std::string bytes = readFile(file).value_or("");
    ImageSize size;
    int channels = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &size.width, &size.height, &channels) == 0) {
        return failure("it is not a png, jpg, bmp, gif or tga that can be read");
    }
    return ImageSize{size.width, std::abs(size.height)};
}

Vec2 imageSizeOf(const Assets& assets, const std::string& path) {
    const ImageSize size = readImageSize(assets.find(path).value_or(Asset{}).file).value_or(ImageSize{});
    return {static_cast<double>(size.width), static_cast<double>(size.height)};
}

bool isImageName(const fs::path& file) {
    return kindOfPath(file.filename().string()) == ValueKind::Image;
}

bool exceedsTextureLimit(ImageSize size) {
    return std::max(size.width, size.height) > limits::textureSide;
}

} // namespace orb

#pragma once

#include "engine/platform/files.h"
#include "engine/project/assets.h"

namespace orb {

struct ImageSize {
    int width = 0;
    int height = 0;
};

/// Reads an image's size without decoding it. It does not check the size against the limit.
Result<ImageSize> readImageSize(const fs::path& file);

/// Whether the file's name marks it as an image of a kind that Sprites can use.
bool isImageName(const fs::path& file);

bool exceedsTextureLimit(ImageSize size);

/// The size in texels of the image at a world's `path`; zero if the image cannot be read.
Vec2 imageSizeOf(const Assets& assets, const std::string& path);

} // namespace orb

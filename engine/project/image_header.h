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

/// Whether its name says that it is an image of a kind that Sprites can use.
bool isImageName(const fs::path& file);

bool exceedsTextureLimit(ImageSize size);

/// In texels, for a path as a world has it. It is 0 0 if the image cannot be read.
Vec2 imageSizeOf(const Assets& assets, const std::string& path);

} // namespace orb

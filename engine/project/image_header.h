#pragma once

#include "engine/project/files.h"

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

} // namespace orb

#pragma once

#include "engine/platform/files.h"

#include <QImage>

namespace orb {

/// Loads a png, jpg, bmp, gif or tga within the texture size limit. The content decides the format.
Result<QImage> loadImage(const fs::path& file);

/// Stands in for an image that is missing or broken.
QImage placeholderImage();

} // namespace orb

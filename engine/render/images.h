#pragma once

#include "engine/platform/files.h"

#include <QImage>

namespace orb {

/// A png, jpg, bmp, gif or tga within the limit on textures, told by its content.
Result<QImage> loadImage(const fs::path& file);

/// Stands in for an image that is missing or broken.
QImage placeholderImage();

} // namespace orb

#pragma once

#include "engine/image/image.h"

#include <QImage>

namespace orb {

/// Hands the pixels over without copying them.
inline QImage toQImage(Image image) {
    auto* owned = new Image(std::move(image));
    return {owned->pixels.front().data(),
            owned->width,
            owned->height,
            QImage::Format_RGBA8888_Premultiplied,
            [](void* held) { delete static_cast<Image*>(held); },
            owned};
}

inline Result<QImage> loadQImage(const fs::path& file) {
    return loadImage(file).map(toQImage);
}

} // namespace orb

#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/elements/tileset.h"
#include "engine/project/assets.h"

#include <QImage>

namespace orb {

QTransform toQTransform(const Transform& map);

/// Paints tiles with a QPainter, and keeps the images that it has read.
class TilePictures {
public:
    /// `frame` maps the texels of the picture to the painter's coordinates. A missing image paints nothing.
    void paint(QPainter& painter, const Assets& assets, const TilePicture& picture, const Transform& frame);

    /// Paints a tile as large as fits in the middle of `room`.
    void paintInside(QPainter& painter, const Assets& assets, const TilePicture& picture, const QRectF& room);

    void clear() { images_.clear(); }

private:
    std::map<std::pair<fs::path, std::string>, QImage> images_; ///< By root and path.
};

} // namespace orb

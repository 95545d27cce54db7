#include "editor/ui/widgets/tile_pictures.h"

#include "editor/ui/widgets/images.h"

#include <QPainter>

namespace orb {

QTransform toQTransform(const Transform& map) {
    return {map.xAxis.x, map.xAxis.y, map.yAxis.x, map.yAxis.y, map.origin.x, map.origin.y};
}

void TilePictures::paint(QPainter& painter, const Assets& assets, const TilePicture& picture,
                         const Transform& frame) {
    const auto [known, isNew] = images_.try_emplace({assets.root, *picture.image});
    if (isNew) {
        known->second = loadQImage(assets.find(*picture.image).value_or(Asset{}).file).value_or(QImage());
    }
    const Region& region = picture.region;
    painter.save();
    painter.setTransform(toQTransform(frame), true);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, length(frame.xAxis) < 1);
    painter.drawImage(QPointF(), known->second, QRectF(region.x, region.y, region.width, region.height));
    painter.restore();
}

void TilePictures::paintInside(QPainter& painter, const Assets& assets, const TilePicture& picture,
                               const QRectF& room) {
    const Vec2 size{std::max(picture.region.width, 1.0), std::max(picture.region.height, 1.0)};
    const double scale = std::min(room.width() / size.x, room.height() / size.y);
    paint(painter, assets, picture,
          Transform::pose(Vec2{room.center().x(), room.center().y()} - size * scale / 2, 0, {scale, scale}));
}

} // namespace orb

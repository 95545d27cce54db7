#include "editor/ui/widgets/sheet_popup.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace orb {

SheetPopup::SheetPopup(QImage image, QWidget* parent) : Popup(parent), image_(std::move(image)) {
}

void SheetPopup::setFrame(const QRectF& frame) {
    frame_ = area_ = frame;
    const QSize size = (frame.size() * devicePixelRatioF()).toSize();
    fitted_ = size.width() < image_.width()
                  ? image_.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                  : image_;
}

void SheetPopup::paintImage(QPainter& painter, const QColor& background) const {
    painter.setClipRect(frame_.adjusted(-1, -1, 1, 1));
    painter.fillRect(frame_, background);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, area_.width() < 2 * image_.width());
    painter.drawImage(area_, area_ == frame_ ? fitted_ : image_);
}

bool SheetPopup::event(QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        zoom(std::pow(1.25, wheel->angleDelta().y() / 120.0), wheel->position());
        return true;
    }
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isPress && event->type() != QEvent::MouseMove) {
        return Popup::event(event);
    }
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const bool pans = mouse->buttons().testAnyFlags(Qt::MiddleButton | Qt::RightButton) &&
                      (isPress ? frame_.contains(mouse->position()) : panFrom_.has_value());
    if (pans && !isPress) {
        setArea(area_.translated(mouse->position() - *panFrom_));
    }
    panFrom_ = pans ? std::optional(mouse->position()) : std::nullopt;
    return pans || Popup::event(event);
}

/// The image always fills the frame.
void SheetPopup::setArea(QRectF area) {
    area.moveLeft(std::min(std::max(area.left(), frame_.right() - area.width()), frame_.left()));
    area.moveTop(std::min(std::max(area.top(), frame_.bottom() - area.height()), frame_.top()));
    area_ = area;
    update();
}

void SheetPopup::zoom(double factor, QPointF fixed) {
    constexpr double largestTexel = 24; // In pixels.
    const double widest = std::max(frame_.width(), largestTexel * image_.width());
    const double width = std::clamp(area_.width() * factor, frame_.width(), widest);
    setArea({fixed + (area_.topLeft() - fixed) * (width / area_.width()),
             frame_.size() * (width / frame_.width())});
}

} // namespace orb

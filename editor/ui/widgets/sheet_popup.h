#pragma once

#include "editor/ui/widgets/popup.h"

#include <QImage>

class QPainter;

namespace orb {

/// A popup in which parts of an image are picked. The wheel zooms it, and the middle or right button pans.
class SheetPopup : public Popup {
public:
    /// Where the whole image is now, in the popup's pixels. Zoomed in, that is larger than its `frame`.
    QRectF area() const { return area_; }

protected:
    SheetPopup(QImage image, QWidget* parent);

    const QImage& image() const { return image_; }

    /// The part of the popup that shows the image.
    QRectF frame() const { return frame_; }

    void setFrame(const QRectF& frame);

    /// Leaves the painter clipped to the frame.
    void paintImage(QPainter& painter, const QColor& background) const;

    bool event(QEvent* event) override;

private:
    void setArea(QRectF area);
    void zoom(double factor, QPointF fixed);

    QImage image_;
    QImage fitted_; ///< A large image at the frame's size, since shrinking it in each paint would be slow and
                    ///< rough.
    QRectF frame_;
    QRectF area_;
    std::optional<QPointF> panFrom_;
};

} // namespace orb

#pragma once

#include "editor/ui/widgets/popup.h"

#include <QColor>

namespace orb {

/// A square of saturation and value over bars of hue and opacity.
class ColorPopup : public Popup {
    Q_OBJECT

public:
    ColorPopup(const QColor& start, QWidget* parent);

signals:
    void changed(const QColor& color);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QColor color() const { return QColor::fromHsvF(hue_, saturation_, value_, alpha_); }

    float hue_;
    float saturation_;
    float value_;
    float alpha_;
    QRectF held_; ///< The part that is being dragged.
};

} // namespace orb

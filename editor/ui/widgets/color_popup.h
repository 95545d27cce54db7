#pragma once

#include <QColor>
#include <QWidget>

namespace orb {

/// A square of saturation and value over bars of hue and opacity. It closes at a click elsewhere,
/// Enter or Esc, and then deletes itself.
class ColorPopup : public QWidget {
    Q_OBJECT

public:
    ColorPopup(const QColor& start, QWidget* parent);

signals:
    void changed(const QColor& color);
    void finished(bool isKept);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QColor color() const { return QColor::fromHsvF(hue_, saturation_, value_, alpha_); }

    float hue_;
    float saturation_;
    float value_;
    float alpha_;
    QRectF held_; ///< The part that is being dragged.
    bool isKept_ = true;
};

/// Shows a popup under a widget, or over it where the screen has no room.
void popUpAt(QWidget& popup, const QWidget& anchor);

} // namespace orb

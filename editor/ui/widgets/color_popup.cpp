#include "editor/ui/widgets/color_popup.h"

#include "editor/ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace orb {

namespace {

constexpr QRectF square(12, 12, 216, 150);
constexpr QRectF hueBar(12, 174, 216, 12);
constexpr QRectF alphaBar(12, 198, 216, 12);

QLinearGradient ramp(QPointF from, QPointF to, const QList<QColor>& colors) {
    QLinearGradient gradient(from, to);
    for (qsizetype i = 0; i < colors.size(); ++i) {
        gradient.setColorAt(static_cast<double>(i) / static_cast<double>(colors.size() - 1), colors[i]);
    }
    return gradient;
}

} // namespace

ColorPopup::ColorPopup(const QColor& start, QWidget* parent)
    : Popup(parent), hue_(std::max(start.hsvHueF(), 0.0F)), saturation_(start.hsvSaturationF()),
      value_(start.valueF()), alpha_(start.alphaF()) {

    setFixedSize(240, 222);
}

void ColorPopup::paintEvent(QPaintEvent* event) {
    Popup::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto fill = [&](const QRectF& box, const QBrush& brush) {
        painter.setBrush(brush);
        painter.drawRoundedRect(box, 4, 4);
    };
    const auto across = [&](const QRectF& box, const QList<QColor>& colors) {
        fill(box, ramp(box.topLeft(), box.topRight(), colors));
    };
    across(square, {Qt::white, QColor::fromHsvF(hue_, 1, 1)});
    fill(square, ramp(square.topLeft(), square.bottomLeft(), {Qt::transparent, Qt::black}));
    across(hueBar, {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red});
    fill(alphaBar, QBrush(theme().dim, Qt::Dense4Pattern));
    across(alphaBar,
           {QColor::fromHsvF(hue_, saturation_, value_, 0), QColor::fromHsvF(hue_, saturation_, value_)});

    painter.setBrush(Qt::NoBrush);
    const auto knob = [&](const QRectF& box, double x, double y) {
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(box.topLeft() + QPointF(x * box.width(), y * box.height()), 6, 6);
        }
    };
    knob(square, saturation_, 1 - value_);
    knob(hueBar, hue_, 0.5);
    knob(alphaBar, alpha_, 0.5);
}

void ColorPopup::mousePressEvent(QMouseEvent* event) {
    held_ = {};
    for (const QRectF& part : {square, hueBar, alphaBar}) {
        if (part.adjusted(-8, -5, 8, 5).contains(event->position())) {
            held_ = part;
        }
    }
    held_.isNull() ? Popup::mousePressEvent(event) : mouseMoveEvent(event);
}

void ColorPopup::mouseMoveEvent(QMouseEvent* event) {
    if (held_.isNull() || event->buttons() == Qt::NoButton) {
        return;
    }
    const auto part = [](double offset, double extent) {
        return static_cast<float>(std::clamp(offset / extent, 0.0, 1.0));
    };
    const QPointF offset = event->position() - held_.topLeft();
    (held_ == square ? saturation_ : held_ == hueBar ? hue_ : alpha_) = part(offset.x(), held_.width());
    if (held_ == square) {
        value_ = 1 - part(offset.y(), held_.height());
    }
    update();
    emit changed(color());
}

} // namespace orb

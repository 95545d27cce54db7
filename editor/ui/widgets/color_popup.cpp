#include "editor/ui/widgets/color_popup.h"

#include "editor/ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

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
    : QWidget(parent, Qt::Popup), hue_(std::max(start.hsvHueF(), 0.0F)), saturation_(start.hsvSaturationF()),
      value_(start.valueF()), alpha_(start.alphaF()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setFixedSize(240, 222);
}

void ColorPopup::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(theme().line);
    painter.setBrush(theme().panel);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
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
    held_.isNull() ? QWidget::mousePressEvent(event) : mouseMoveEvent(event);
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

void ColorPopup::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        isKept_ = event->key() != Qt::Key_Escape;
        close();
    }
}

void ColorPopup::hideEvent(QHideEvent* /*event*/) {
    emit finished(isKept_);
}

void popUpAt(QWidget& popup, const QWidget& anchor) {
    const QRect room = anchor.screen()->availableGeometry();
    QRect box(anchor.mapToGlobal(QPoint(anchor.width() - popup.width(), anchor.height() + 4)), popup.size());
    if (box.bottom() > room.bottom()) {
        box.moveBottom(box.top() - anchor.height() - 8);
    }
    popup.move(std::max(box.left(), room.left()), std::max(box.top(), room.top()));
    popup.show();
}

} // namespace orb

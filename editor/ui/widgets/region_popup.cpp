#include "editor/ui/widgets/region_popup.h"

#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace orb {
namespace {

constexpr int regionHintHeight = 28;

} // namespace

RegionPopup::RegionPopup(const QImage& image, const std::optional<Region>& start, QWidget* parent)
    : SheetPopup(image, parent), texels_(image.size()), region_(image.rect()) {
    constexpr int barHeight = 40;
    constexpr int side = 480;
    const QSize size = texels_.scaled(side, side, Qt::KeepAspectRatio).expandedTo({16, 16});
    setFrame({QPointF(12 + (side - size.width()) / 2.0, barHeight), size});
    if (start) {
        region_ = QRectF(start->x, start->y, start->width, start->height).toRect();
    }
    setFixedSize(side + 24, barHeight + size.height() + regionHintHeight);

    auto* bar = new QWidget(this);
    bar->setGeometry(4, 1, side, barHeight - 2);
    auto* layout = new QHBoxLayout(bar);
    layout->setSpacing(2);
    layout->addWidget(plainLabel("Snap to cells of", "dim"));
    auto* group = new QButtonGroup(this);
    for (const int cell : {1, 8, 16, 24, 32, 48, 64, 128}) {
        auto* button = new QToolButton;
        button->setText(QString::number(cell));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        group->addButton(button, cell);
        layout->addWidget(button);
        const bool fitsStart = start && region_.x() % cell == 0 && region_.y() % cell == 0 &&
                               region_.width() % cell == 0 && region_.height() % cell == 0;
        cell_ = fitsStart ? cell : cell_;
    }
    layout->addStretch();
    auto* done = new QToolButton;
    done->setText("Done");
    done->setFocusPolicy(Qt::NoFocus);
    connect(done, &QToolButton::clicked, this, &QWidget::close);
    layout->addWidget(done);
    group->button(cell_)->setChecked(true);
    connect(group, &QButtonGroup::idClicked, this, [this](int cell) {
        cell_ = cell;
        update();
    });
}

void RegionPopup::paintEvent(QPaintEvent* event) {
    Popup::paintEvent(event);
    QPainter painter(this);
    painter.setPen(theme().dim);
    painter.drawText(QRectF(12, height() - regionHintHeight, width() - 24, regionHintHeight),
                     Qt::AlignVCenter, "Drag a region · Wheel: zoom · Right button: pan");
    paintImage(painter, theme().field);
    painter.translate(area().topLeft());
    painter.scale(area().width() / texels_.width(), area().height() / texels_.height());
    for (const QRect& outside : QRegion(QRect({}, texels_)).subtracted(region_)) {
        painter.fillRect(QRectF(outside), QColor(0, 0, 0, 130));
    }
    painter.setPen(QPen(QColor(160, 168, 183, 90), 0));
    if (cell_ > 1 && cell_ * painter.transform().m11() >= 5) {
        for (int at = cell_; at < std::max(texels_.width(), texels_.height()); at += cell_) {
            painter.drawLine(QLineF(at, 0, at, texels_.height()));
            painter.drawLine(QLineF(0, at, texels_.width(), at));
        }
    }
    QPen frame(theme().accent, 2);
    frame.setCosmetic(true);
    painter.setPen(frame);
    painter.drawRect(QRectF(region_));
}

void RegionPopup::mousePressEvent(QMouseEvent* event) {
    held_ = frame().adjusted(-8, 0, 8, 8).contains(event->position())
                ? std::optional(cellAt(event->position()))
                : std::nullopt;
    held_ ? mouseMoveEvent(event) : Popup::mousePressEvent(event);
}

void RegionPopup::mouseMoveEvent(QMouseEvent* event) {
    if (!held_ || event->buttons() == Qt::NoButton) {
        return;
    }
    const QRect cells = QRect::span(*held_, cellAt(event->position()));
    region_ = QRect(cells.topLeft() * cell_, cells.size() * cell_).intersected(QRect({}, texels_));
    const QRectF box(region_);
    update();
    emit changed({box.x(), box.y(), box.width(), box.height()});
}

QPoint RegionPopup::cellAt(QPointF point) const {
    const auto along = [&](double offset, double extent, int texels) {
        return std::clamp(static_cast<int>(offset / extent * texels), 0, texels - 1) / cell_;
    };
    return {along(point.x() - area().left(), area().width(), texels_.width()),
            along(point.y() - area().top(), area().height(), texels_.height())};
}

} // namespace orb

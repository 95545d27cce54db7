#include "editor/ui/theme/icons.h"

#include "editor/ui/theme/theme.h"
#include "engine/geometry/polygon.h"
#include "engine/render/ink_painter.h"

#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>

namespace orb {

namespace {

/// Draws at whatever size and pixel ratio it is asked for, so that icons are crisp at any scale.
class DrawnIcon : public QIconEngine {
public:
    /// An empty `name` makes a swatch of `tint`.
    DrawnIcon(QString name, const QColor& tint) : name_(std::move(name)), tint_(tint) {}

    QIconEngine* clone() const override { return new DrawnIcon(name_, tint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor color = colorFor(mode, state);
        const QString key = QString("%1 %2 %3 %4")
                                .arg(name_, color.name(QColor::HexArgb))
                                .arg(size.width())
                                .arg(size.height());
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            draw(drawn, color);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QColor colorFor(QIcon::Mode mode, QIcon::State state) const {
        if (tint_.isValid()) {
            return tint_;
        }
        if (mode == QIcon::Disabled) {
            return theme().faint;
        }
        if (state == QIcon::On) {
            return theme().accent;
        }
        return mode == QIcon::Normal ? theme().dim : theme().text;
    }

    void draw(QPixmap& target, const QColor& color) const {
        QPainter painter(&target);
        painter.setRenderHint(QPainter::Antialiasing);
        const double side = std::min(target.width(), target.height());
        if (QImageReader drawing(drawingNamed("icons/" + name_)); drawing.canRead()) {
            drawing.setScaledSize(QSizeF(side, side).toSize());
            painter.drawImage(0, 0, drawing.read());
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(target.rect(), QColor(color.rgb()));
            return;
        }
        const QRectF box(side / 8, side / 8, side * 0.75, side * 0.75);
        painter.setPen(Qt::NoPen);
        for (const QBrush& brush :
             {QBrush(Qt::white), QBrush(Qt::darkGray, Qt::Dense4Pattern), QBrush(color)}) {
            painter.setBrush(color.alpha() == 255 ? QBrush(color) : brush);
            painter.drawRoundedRect(box, side / 8, side / 8);
        }
    }

    QString name_;
    QColor tint_;
};

} // namespace

QIcon icon(const QString& name, const QColor& tint) {
    return QIcon(new DrawnIcon(name, tint));
}

QIcon iconOf(const World& world, const Element& element) {
    const Theme& colors = theme();
    const QString ofKind = QString::fromStdString(std::string(infoOf(element.kind()).icon));
    const QString ofType = QString::fromStdString(std::string(typeNameOf(element))).toLower();
    return dispatch(
        element, [&](const OneOf<WorldSpace, Sprite, TileMap> auto&) { return icon(ofKind); },
        [&](const StaticBody&) { return icon(ofKind, colors.onPanel(colors.ink.fixed)); },
        [&](const Body&) { return icon(ofKind, colors.onPanel(colors.ink.moving)); },
        [&](const Shape& shape) {
            return icon(shape.type == ShapeType::Polygon && isRectangle(shape.points) ? ofKind : ofType,
                        colors.onPanel(inkOfShape(colors.ink, element, world.at(element.parent))));
        },
        [&](const Joint& joint) {
            return icon(joint.type == JointType::Pin ? ofKind : ofType, colors.onPanel(colors.ink.joint));
        });
}

QIcon swatch(const QColor& color) {
    return icon({}, color);
}

} // namespace orb

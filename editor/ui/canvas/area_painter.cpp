#include "editor/ui/canvas/area_painter.h"

#include "editor/ui/canvas/paint_values.h"
#include "editor/ui/theme/theme.h"
#include "engine/model/placement/camera.h"

#include <QPainter>

namespace orb {

namespace {

// In pixels of the canvas.
constexpr double finestGrid = 6;
constexpr double narrowestLabelled = 56;
constexpr double narrowestAlwaysLabelled = 200;

class AreaPainter {
public:
    AreaPainter(QPainter& painter, const QRectF& canvas, const Transform& toCanvas, const AreaGrid& grid)
        : painter_(painter), canvas_(canvas), toCanvas_(toCanvas), grid_(grid),
          side_(grid.size * toCanvas.xAxis.x), first_(grid.cellAt(toCanvas.inverse()({}))),
          last_(grid.cellAt(toCanvas.inverse()({canvas.width(), canvas.height()}))) {}

    bool isTooFine() const { return side_ < finestGrid; }

    void tint(Cell cell, const QColor& color) const { painter_.fillRect(boxOf(cell), color); }

    void tintLoaded(const ActionZone& zone) const {
        forEachCell(
            [&](Cell cell) { tint(cell, zone.holds(cell) ? faded(theme().play, 26) : QColor(0, 0, 0, 90)); });
    }

    void paintLines() const {
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 50), 3),
                                QPen(faded(Qt::white, side_ < narrowestLabelled ? 60 : 130), 1)}) {
            painter_.setPen(pen);
            for (int x = first_.x + 1; x <= last_.x; ++x) {
                const double at = std::floor(boxOf({x, first_.y}).left()) + 0.5;
                painter_.drawLine(QLineF(at, 0, at, canvas_.height()));
            }
            for (int y = first_.y + 1; y <= last_.y; ++y) {
                const double at = std::floor(boxOf({first_.x, y}).top()) + 0.5;
                painter_.drawLine(QLineF(0, at, canvas_.width(), at));
            }
        }
    }

    /// A dot marks an Area that has properties. Small Areas get a label only if they have properties.
    void paintLabels(const WorldSettings& settings) const {
        if (side_ < narrowestLabelled) {
            return;
        }
        QFont small = painter_.font();
        small.setPixelSize(11);
        painter_.setFont(small);
        painter_.setPen(faded(Qt::white, 220));
        forEachCell([&](Cell cell) {
            const bool hasProperties = !settings.propertiesOf(cell).empty();
            const QString text = QString("%1, %2").arg(cell.x).arg(cell.y) + (hasProperties ? " •" : "");
            const QRectF box = boxOf(cell).intersected(canvas_);
            QRectF label(0, 0, painter_.fontMetrics().horizontalAdvance(text) + 10, 17);
            label.moveTopRight(box.topRight() + QPointF(-4, 4));
            if (box.contains(label) && (hasProperties || side_ >= narrowestAlwaysLabelled)) {
                painter_.fillRect(label, QColor(0, 0, 0, 120));
                painter_.drawText(label, Qt::AlignCenter, text);
            }
        });
    }

    void paintRange(const ActionZone& zone) const {
        constexpr double widestDrawn = 20'000; // Qt dashes all of a line, in view or not.
        const Vec2 centre = toCanvas_(zone.centre);
        const double radius = zone.range * toCanvas_.xAxis.x;
        if (radius < widestDrawn && length(centre) < 2 * widestDrawn) {
            painter_.setPen(QPen(theme().play, 1.5, Qt::DashLine));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse({centre.x, centre.y}, radius, radius);
        }
    }

private:
    /// Returns the Area's box on the canvas, clipped to a little more than the canvas.
    QRectF boxOf(Cell cell) const {
        const Rect box = toCanvas_.bounds(grid_.boxOf(cell).corners());
        const auto at = [](double edge, double extent) {
            return std::round(std::clamp(edge, -8.0, extent + 8));
        };
        return {QPointF(at(box.left, canvas_.width()), at(box.top, canvas_.height())),
                QPointF(at(box.right, canvas_.width()), at(box.bottom, canvas_.height()))};
    }

    void forEachCell(const std::function<void(Cell)>& visit) const {
        for (int x = first_.x; x <= last_.x; ++x) {
            for (int y = first_.y; y <= last_.y; ++y) {
                visit({x, y});
            }
        }
    }

    QPainter& painter_;
    QRectF canvas_;
    Transform toCanvas_;
    AreaGrid grid_;
    double side_;
    Cell first_;
    Cell last_;
};

} // namespace

void paintAreas(QPainter& painter, const QRectF& canvas, const Transform& toCanvas, const OpenWorld& shown,
                Id space) {
    const World& world = shown.shownWorld();
    const WorldSettings& settings = world.settings;
    if (!isStreamed(settings, *settings.layerOf(space))) {
        return;
    }
    const ActionZone* live = shown.play ? shown.play->zoneOf(space) : nullptr;
    const ActionZone zone = live != nullptr ? *live
                                            : ActionZone{{settings.areaSize},
                                                         viewportOf(world, space, cameraOf(world)).centre(),
                                                         settings.actionRange};
    const AreaPainter areas(painter, canvas, toCanvas, zone.grid);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!areas.isTooFine()) {
        const Selection& selection = shown.document.selection();
        if (live != nullptr) {
            areas.tintLoaded(zone);
        } else if (selection.area && selection.ids.empty()) {
            areas.tint(*selection.area, faded(theme().accent, 24));
        }
        areas.paintLines();
        areas.paintLabels(settings);
    }
    areas.paintRange(zone);
    painter.restore();
}

} // namespace orb

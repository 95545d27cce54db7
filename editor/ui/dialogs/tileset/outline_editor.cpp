#include "editor/ui/dialogs/tileset/outline_editor.h"

#include "editor/ui/theme/theme.h"
#include "engine/geometry/polygon.h"
#include "engine/model/mechanics/faults.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

namespace orb {
namespace {

constexpr double grabReach = 8; ///< In pixels of the screen.

Vec2 placeOf(const QMouseEvent& event) {
    return {event.position().x(), event.position().y()};
}

QPolygonF polygonOf(const Points& points) {
    QPolygonF polygon;
    for (const Vec2 point : points) {
        polygon << QPointF(point.x, point.y);
    }
    return polygon;
}

} // namespace

OutlineEditor::OutlineEditor(TilesetDraft& draft) : draft_(draft) {
    constexpr int frameMilliseconds = 40;
    setFixedSize(216, 216);
    setCursor(Qt::CrossCursor);
    setAccessibleName("Outline");
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, [this] {
        seconds_ += frameMilliseconds / 1000.0;
        if (!draft_.tileset().tile(number_).frames.empty()) {
            update();
        }
    });
    clock->start(frameMilliseconds);
}

void OutlineEditor::showTile(int number) {
    if (std::exchange(number_, number) != number) {
        drawn_.clear();
    }
    update();
}

void OutlineEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().field);
    const Tileset& tileset = draft_.tileset();
    if (!tileset.has(number_)) {
        return;
    }
    const std::array corners = Rect::between({}, tileset.sizeOf(number_)).corners();
    painter.fillRect(polygonOf(toWidget().map(corners)).boundingRect(), theme().raised);
    draft_.pictures.paint(painter, draft_.assets, tileset.pictureOf(tileset.shownAt(number_, seconds_)),
                          toWidget());
    painter.setRenderHint(QPainter::Antialiasing);
    const auto trace = [&](const Points& points, bool isOpen) {
        const QPolygonF polygon = polygonOf(toWidget().map(points));
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 3.5), QPen(theme().accent.lighter(140), 1.5)}) {
            painter.setPen(pen);
            painter.setBrush(Qt::NoBrush);
            isOpen ? painter.drawPolyline(polygon) : painter.drawPolygon(polygon);
        }
        painter.setBrush(Qt::white);
        for (const QPointF& point : polygon) {
            painter.drawEllipse(point, 4, 4);
        }
    };
    for (const TileOutline& outline : outlines()) {
        trace(outline.points, outline.isOpen);
    }
    trace(drawn_, true);
}

void OutlineEditor::mousePressEvent(QMouseEvent* event) {
    hasChanged_ = false;
    if (!draft_.tileset().has(number_)) {
        return;
    }
    std::vector<TileOutline> changed = outlines();
    const std::optional<Place> point = drawn_.empty() ? pointNear(placeOf(*event)) : std::nullopt;
    const std::optional<Place> edge = drawn_.empty() ? edgeNear(placeOf(*event)) : std::nullopt;
    if (event->button() == Qt::RightButton && point) {
        Points& points = changed[point->first].points;
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(point->second));
        std::erase_if(changed,
                      [](const TileOutline& each) { return each.points.size() < (each.isOpen ? 2U : 3U); });
        offer(changed);
    } else if (event->button() != Qt::LeftButton) {
        drawn_.clear();
    } else if (point) {
        dragged_ = point;
    } else if (edge) {
        Points& points = changed[edge->first].points;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(edge->second), texelAt(*event));
        dragged_ = offer(changed) ? edge : std::nullopt;
    } else {
        addToNewOutline(texelAt(*event), placeOf(*event));
    }
    update();
}

void OutlineEditor::mouseMoveEvent(QMouseEvent* event) {
    std::vector<TileOutline> changed = outlines();
    if (dragged_ && dragged_->first < changed.size() &&
        dragged_->second < changed[dragged_->first].points.size()) {
        changed[dragged_->first].points[dragged_->second] = texelAt(*event);
        offer(changed);
    }
}

void OutlineEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragged_.reset();
}

Transform OutlineEditor::toWidget() const {
    const Vec2 size = draft_.tileset().sizeOf(number_);
    const double scale = (width() - 3 * grabReach) / std::max({size.x, size.y, 1.0});
    return Transform::pose((Vec2{1.0 * width(), 1.0 * height()} - size * scale) / 2, 0, {scale, scale});
}

/// Points snap to sixteenths of the tile, or with Ctrl to texels, so that neighbours meet exactly.
Vec2 OutlineEditor::texelAt(const QMouseEvent& event) const {
    const Vec2 size = draft_.tileset().sizeOf(number_);
    const Vec2 texel = toWidget().inverse()(placeOf(event));
    const auto snapped = [&](double place, double side) {
        const double step = event.modifiers().testFlag(Qt::ControlModifier) ? 1 : std::max(1.0, side / 16);
        return std::clamp(std::round(place / step) * step, 0.0, side);
    };
    return {snapped(texel.x, size.x), snapped(texel.y, size.y)};
}

std::optional<OutlineEditor::Place> OutlineEditor::pointNear(Vec2 place) const {
    for (std::size_t i = 0; i < outlines().size(); ++i) {
        const Points points = toWidget().map(outlines()[i].points);
        const auto found =
            std::ranges::find_if(points, [&](Vec2 point) { return distance(point, place) <= grabReach; });
        if (found != points.end()) {
            return Place(i, found - points.begin());
        }
    }
    return std::nullopt;
}

std::optional<OutlineEditor::Place> OutlineEditor::edgeNear(Vec2 place) const {
    for (std::size_t i = 0; i < outlines().size(); ++i) {
        const auto nearest =
            nearestOnContour(toWidget().map(outlines()[i].points), !outlines()[i].isOpen, place);
        if (nearest.distance <= grabReach) {
            return Place(i, nearest.edge + 1);
        }
    }
    return std::nullopt;
}

void OutlineEditor::addToNewOutline(Vec2 texel, Vec2 place) {
    if (drawn_.size() >= 3 && distance(toWidget()(drawn_.front()), place) <= grabReach) {
        std::vector<TileOutline> changed = outlines();
        changed.push_back({std::exchange(drawn_, {})});
        offer(changed);
    } else if (std::ranges::find(drawn_, texel) == drawn_.end()) {
        drawn_.push_back(texel);
    }
}

bool OutlineEditor::offer(const std::vector<TileOutline>& changed) {
    if (std::ranges::any_of(changed,
                            [](const TileOutline& each) { return outlineFault(each).has_value(); })) {
        return false;
    }
    if (changed != outlines()) {
        emit edited(changed, std::exchange(hasChanged_, true));
    }
    return true;
}

} // namespace orb

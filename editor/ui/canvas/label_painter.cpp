#include "editor/ui/canvas/label_painter.h"

#include "editor/core/operations/content/markers.h"
#include "editor/ui/canvas/near_marks.h"
#include "editor/ui/canvas/paint_values.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/render/ink_painter.h"

#include <QPainter>

namespace orb {

namespace {

/// Where a line from the middle of a box leaves it.
Vec2 rimOf(const Rect& box, Vec2 way) {
    constexpr double furthest = 48;
    return box.centre() + way * std::min({box.width() / 2 / std::max(std::abs(way.x), 1e-9),
                                          box.height() / 2 / std::max(std::abs(way.y), 1e-9), furthest});
}

/// A Sensor with a picture, such as a coin, speaks for itself.
bool isTagged(const World& world, const Element& element) {
    return !element.className.empty() ||
           (!element.name.empty() && isMarker(world, element) && world.children(element.id).empty());
}

/// From 0 for a quiet label to 1 for one that is wanted.
double forwardnessOf(bool isSelected, const Rect& box, std::optional<Vec2> mouse) {
    if (isSelected || !mouse) {
        return isSelected ? 1 : 0;
    }
    return nearness(distance(*mouse, {std::max(box.left, std::min(mouse->x, box.right)),
                                      std::max(box.top, std::min(mouse->y, box.bottom))}));
}

void paintArrow(QPainter& painter, const Rect& from, const Rect& to, const QColor& color) {
    constexpr double longest = 20'000;
    const Vec2 way = normalized(to.centre() - from.centre());
    const Vec2 start = rimOf(from, way);
    const Vec2 tip = start + way * std::min(dot(rimOf(to, -way) - start, way), longest);
    const Vec2 side = perpendicular(way) * 4.5;
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 110), 3.5), QPen(color, 1.5)}) {
        painter.setPen(pen);
        painter.setBrush(pen.color());
        painter.drawLine(toPoint(start), toPoint(tip - way * 8));
        painter.drawPolygon(
            QPolygonF({toPoint(tip), toPoint(tip - way * 10 + side), toPoint(tip - way * 10 - side)}));
    }
}

void paintTag(QPainter& painter, Vec2 foot, const std::string& text, const QColor& color) {
    const QString shown = painter.fontMetrics().elidedText(toQString(text).simplified(), Qt::ElideRight, 160);
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(shown) + 10, 17);
    box.moveCenter(toPoint(foot) - QPointF(0, 12));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color.darker(150));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, shown);
}

} // namespace

void paintLabels(QPainter& painter, const QRectF& canvas, const Document& document, Vec2 camera,
                 std::optional<Vec2> mouse, const std::function<Transform(Id)>& toCanvas) {
    constexpr double leastZoom = 0.15;
    constexpr std::size_t mostItems = 5000;
    const World& world = document.world();
    const Id plane = cameraSpaceOf(world);
    if (plane == Id::None || toCanvas(plane).xAxis.x < leastZoom) {
        return;
    }
    const Rect seen = toCanvas(plane).inverse().bounds(Rect{0, 0, canvas.width(), canvas.height()}.corners());
    const std::vector<const Element*> items = document.index().itemsSeenIn(seen, plane, camera);
    const auto boxOf = [&](const Element& element) {
        return treeBounds(world, element, toCanvas(spaceOf(world, element.id)));
    };
    const auto paintOne = [&](const Element& element) {
        const bool hasTag = isTagged(world, element);
        if ((!hasTag && element.properties.empty()) || !isShown(world, element)) {
            return;
        }
        const ElementClass* type = classOf(world.settings.classes.get(), element);
        const QColor color = toQColor(type != nullptr ? type->color : theme().ink.sensor);
        const Rect box = boxOf(element);
        const double forward = forwardnessOf(document.selection().ids.contains(element.id), box, mouse);
        painter.setOpacity(std::lerp(0.55, 1.0, forward));
        for (const CustomProperty& property : element.properties) {
            const Id* target = std::get_if<Id>(&property.value);
            if (target != nullptr && *target != element.id && itemOf(world, *target) != nullptr) {
                paintArrow(painter, box, boxOf(world.at(*target)), color.lighter(120));
            }
        }
        if (hasArt(world, element)) {
            painter.setOpacity(forward);
        }
        if (hasTag && painter.opacity() > 0) {
            const bool isPath = element.is<Shape>() && !element.as<Shape>().hasArea();
            const Vec2 foot = isPath ? toCanvas(spaceOf(world, element.id))(frameOf(world, element.id).origin)
                                     : box.at({0.5, 0});
            paintTag(painter, foot, element.name.empty() ? element.className : element.name, color);
        }
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = painter.font();
    small.setPixelSize(11);
    painter.setFont(small);
    for (const Element* item : items | std::views::take(items.size() > mostItems ? 0 : mostItems)) {
        forEachInTree(world, *item, paintOne);
    }
    painter.restore();
}

} // namespace orb

#include "editor/ui/canvas/near_marks.h"

#include "editor/ui/canvas/paint_values.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/images.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/render/ink_painter.h"
#include "engine/render/stamps.h"

#include <QPainter>

namespace orb {

namespace {

/// Larger than a mark ever shows, and small enough for Qt's quick scaling to stay smooth.
QImage imageOf(Stamp stamp, const QColor& color) {
    const QImage cell = toQImage(stampSheet())
                            .copy(static_cast<int>(stamp) * stampSide, 0, stampSide, stampSide)
                            .scaled(32, 32, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QImage tinted = cell;
    QPainter painter(&tinted);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(tinted.rect(), color);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, cell);
    return tinted;
}

struct NearMark {
    bool isGear;
    Vec2 at; ///< In canvas pixels, as are the rest.
    double radius;
    double angle;
};

/// Unset for an Element whose mark is at its full size already, or that has none.
std::optional<NearMark> quietMarkOf(const World& world, const Element& element, const Transform& toCanvas) {
    if (element.is<Body>() && hasArt(world, element)) {
        const Vec2 size = treeBounds(world, element, toCanvas).size();
        return NearMark{true, toCanvas(element.position), std::min(8.0, 0.3 * std::max(size.x, size.y)),
                        element.as<Body>().angle};
    }
    // Where a pivot is on a gear, the gear is the one to show.
    const Element& parent = world.at(element.parent);
    if (element.is<Sprite>() && !followsShape(element, parent) &&
        (!parent.is<Body>() || length(toCanvas.vector(element.position)) > 8)) {
        return NearMark{false, toCanvas(frameOf(world, element.id).origin), pivotRadius, 0};
    }
    return std::nullopt;
}

void paintNearMark(QPainter& painter, const NearMark& mark, double opacity) {
    static const QImage gear = imageOf(Stamp::Gear, Qt::white);
    static const QImage cross = imageOf(Stamp::Cross, toQColor(theme().ink.pivot));
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(opacity);
    painter.translate(toPoint(mark.at));
    painter.rotate(mark.angle);
    painter.drawImage(QRectF(-mark.radius, -mark.radius, 2 * mark.radius, 2 * mark.radius),
                      mark.isGear ? gear : cross);
    painter.restore();
}

} // namespace

void paintNearMarks(QPainter& painter, const ToolContext& context, const Pointer& pointer,
                    const std::function<Transform(Id)>& toCanvas) {
    constexpr double reach = 48;
    constexpr std::size_t mostItems = 40; // More than this near the pointer are too small to need marks.
    const World& world = context.world();
    const std::vector<const Element*> items = context.document.index().itemsSeenIn(
        Rect::around(pointer.at, reach * pointer.pixel), pointer.space, pointer.camera);
    const Vec2 mouse = toCanvas(pointer.space)(pointer.at);
    for (const Element* item : items | std::views::take(items.size() > mostItems ? 0 : mostItems)) {
        const Transform map = toCanvas(spaceOf(world, item->id));
        forEachInTree(world, *item, [&](const Element& element) {
            const std::optional<NearMark> mark = quietMarkOf(world, element, map);
            const double opacity = mark ? nearness(distance(mark->at, mouse)) : 0;
            if (opacity > 0 && !context.options.hiddenKinds.contains(element.kind()) &&
                isShown(world, element) && !isLocked(world, element)) {
                paintNearMark(painter, *mark, opacity);
            }
        });
    }
}

} // namespace orb

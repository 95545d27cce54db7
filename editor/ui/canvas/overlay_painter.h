#pragma once

#include "editor/core/tools/overlay.h"
#include "engine/geometry/transform.h"

#include <QCursor>
#include <QPainter>

namespace orb {

/// Draws what lies over the picture and keeps its size at any zoom.
class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const Transform& toCanvas, const QRectF& canvas);

    /// `pointer` is in the overlay's coordinates, and unset while it is off the canvas.
    void paint(const Overlay& overlay, std::optional<Vec2> pointer);

    /// With `dimsOutside`, all that the player would not see is darkened.
    void paintViewport(const Rect& viewport, const QString& caption, bool dimsOutside);

    void paintBounds(const Rect& bounds, const QColor& color, const QString& caption = {});
    void paintPlayFrame(const QColor& color);

    /// Paints a caption in the corner of the canvas, to name the editor's current state.
    void paintCaption(const QColor& color, const QString& caption);

private:
    QPointF place(Vec2 point) const;
    void paintPath(const Overlay::Path& path);
    void paintMark(const Overlay::Mark& mark, double gap);
    /// Paints small, quiet text whose baseline begins at `start`.
    void paintNote(QPoint start, const QString& text, const QColor& color);
    void paintTag(QPointF corner, const QString& text, const QColor& background);

    QPainter& painter_;
    Transform toCanvas_;
    QRectF canvas_;
};

QCursor cursorFor(const Overlay& overlay, double pixelRatio);

} // namespace orb

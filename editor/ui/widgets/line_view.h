#pragma once

#include <QListView>
#include <QTimer>

#include <optional>

namespace orb {

/// A list of any length whose lines a subclass paints. A LineView holds no data or selection of its own, and
/// provides hovering, tooltips, renaming in place and dragging.
class LineView : public QListView {
public:
    LineView();

    int lineCount() const;
    QRect rectOf(int line) const;
    void startRenaming(int line);

    /// The text shown while the list has no lines.
    QString emptyText;

protected:
    /// Keeps the scroll position.
    void setLineCount(int count);

    /// Returns the line at `point`, or -1.
    int lineAt(QPoint point) const { return indexAt(point).row(); }

    bool isHovered(int line) const { return line == hovered_ && !dragAt_; }

    void showLine(int line);

    /// Where the pointer is, while lines are dragged.
    const std::optional<QPoint>& dragAt() const { return dragAt_; }

    /// `textOf` is for tooltips and screen readers, and `nameOf` is what renaming starts from.
    virtual QString textOf(int line) const = 0;

    virtual QString nameOf(int line) const { return textOf(line); }

    virtual void paintLine(QPainter& painter, int line, const QRect& box) const = 0;

    virtual void rename(int /*line*/, const QString& /*name*/) {}

    /// Returns true if a drag may start from this press. `line` is -1 below the last line.
    virtual bool pressLine(int line, const QMouseEvent& event) = 0;

    /// Called on release, if the press could have started a drag and did not.
    virtual void clickLine(int /*line*/, const QMouseEvent& /*event*/) {}

    virtual void paintDrop(QPainter& /*painter*/, QPoint /*point*/) const {}

    virtual void drop(QPoint /*point*/) {}

    void paintBackground(QPainter& painter, int line, const QRect& box, bool isChosen) const;
    static void paintText(QPainter& painter, const QRect& box, const QString& text, const QColor& color);

    /// Returns the square for an icon in `line`, with its left edge at `x`.
    static QRect iconBox(const QRect& line, int x);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Model;
    class Painter;

    void endDrag();
    void scrollAtEdges();

    Model* model_;
    int hovered_ = -1;
    std::optional<QPoint> pressedAt_;
    std::optional<QPoint> dragAt_;
    QTimer scrolling_;
};

} // namespace orb

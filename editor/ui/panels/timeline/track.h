#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

namespace orb {

/// A ruler of the run's time, with its marks, over a plot of the selected Element. A drag scrubs, and a drag
/// with Shift sets the loop.
class Track : public QWidget {
public:
    explicit Track(Workspace& workspace);

    /// Returns the X position of `step`, in the widget's pixels.
    double xOf(std::int64_t step) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    const Timeline& timeline() const { return *workspace_.current().play->timeline(); }

    /// Returns the number of steps across the track. The span grows in jumps, so that marks keep still.
    std::int64_t span() const;
    std::int64_t stepAt(double x) const;
    const Mark* markAt(QPointF point) const;
    QString describe(const Mark& mark) const;
    void paintRuler(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintPlot(QPainter& painter) const;

    Workspace& workspace_;
    std::optional<std::int64_t> loopStart_; ///< Set while a loop is dragged out.
    bool isScrubbing_ = false;
};

} // namespace orb

#pragma once

#include "editor/ui/widgets/sheet_popup.h"
#include "engine/model/values/value.h"

namespace orb {

/// Shows an image, on which a drag chooses a region. With a cell size, the region snaps to that grid, and a
/// click chooses one cell.
class RegionPopup : public SheetPopup {
    Q_OBJECT

public:
    RegionPopup(const QImage& image, const std::optional<Region>& start, QWidget* parent);

signals:
    void changed(const orb::Region& region);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QPoint cellAt(QPointF point) const;

    QSize texels_;
    QRect region_;
    int cell_ = 1;
    std::optional<QPoint> held_; ///< The cell on which the drag began.
};

} // namespace orb

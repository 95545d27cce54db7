#pragma once

#include "editor/ui/widgets/tile_pictures.h"
#include "engine/model/elements/tile_grid.h"

#include <QAbstractScrollArea>

#include <set>

namespace orb {

/// The tiles of a tileset as its sheet lays them out. Ctrl and the wheel zoom. A click or a drag picks a
/// block.
class SheetView : public QAbstractScrollArea {
    Q_OBJECT

public:
    SheetView();

    /// Fits the view to another sheet, and keeps it for the same one.
    void display(const Tileset& tileset, const Assets& assets);
    /// The chosen tiles get a frame, and the marked ones a dot.
    void highlight(std::set<int> chosen, std::set<int> marked = {});
    void zoomBy(double factor);
    void reloadImages();

    /// Where a tile is in the viewport.
    QRect placeOf(int number) const;

signals:
    void picked(const orb::TileGrid& block, Qt::KeyboardModifiers modifiers);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int columns() const;
    QSize cellSize() const;
    Cell cellAt(QPointF point) const;
    QRect boxOf(Cell cell) const;
    /// Returns 0 for a cell with no tile.
    int numberAt(Cell cell) const;
    void updateScrollBars();

    Tileset tileset_;
    Assets assets_;
    std::vector<int> numbers_;
    TilePictures pictures_;
    std::set<int> chosen_;
    std::set<int> marked_;
    std::optional<double> cellWidth_; ///< In pixels. Unset, the sheet fits the view's width.
    std::optional<std::pair<Cell, Cell>> drag_;
};

} // namespace orb

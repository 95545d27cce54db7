#include "editor/ui/widgets/sheet_view.h"

#include "editor/ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace orb {

SheetView::SheetView() {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // Otherwise fitting the width would show and hide it in turn.
    setAccessibleName("Sheet");
}

void SheetView::display(const Tileset& tileset, const Assets& assets) {
    if (tileset.image != tileset_.image || tileset.tileSize != tileset_.tileSize) {
        cellWidth_.reset();
        verticalScrollBar()->setValue(0);
    }
    tileset_ = tileset;
    assets_ = assets;
    numbers_ = tileset.numbers();
    updateScrollBars();
}

void SheetView::highlight(std::set<int> chosen, std::set<int> marked) {
    chosen_ = std::move(chosen);
    marked_ = std::move(marked);
    viewport()->update();
}

void SheetView::zoomBy(double factor) {
    const QPointF fixed = underMouse() ? viewport()->mapFromGlobal(QCursor::pos()) : QPoint();
    const QPointF before =
        (fixed + QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value())) / cellSize().width();
    cellWidth_ = std::clamp(cellWidth_.value_or(cellSize().width()) * factor, 6.0, 256.0);
    updateScrollBars();
    const QPoint scrolled = (before * cellSize().width() - fixed).toPoint();
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
}

void SheetView::reloadImages() {
    pictures_.clear();
    viewport()->update();
}

QRect SheetView::placeOf(int number) const {
    const auto [row, column] =
        std::div(static_cast<int>(std::ranges::find(numbers_, number) - numbers_.begin()), columns());
    return boxOf({column, row});
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    const CellBox seen{cellAt({}), cellAt(viewport()->rect().bottomRight())};
    const CellBox dragged = drag_ ? CellBox::between(drag_->first, drag_->second) : CellBox();
    forEachCell(seen, [&](Cell cell) {
        const int number = numberAt(cell);
        if (number == 0) {
            return;
        }
        const QRect box = boxOf(cell).adjusted(0, 0, -1, -1);
        painter.fillRect(box, theme().raised);
        pictures_.paintInside(painter, assets_, tileset_.pictureOf(number), box);
        if (marked_.contains(number)) {
            painter.fillRect(QRect(box.topLeft(), QSize(8, 8)), Qt::white);
            painter.fillRect(QRect(box.topLeft(), QSize(7, 7)), theme().accent);
        }
        if (drag_ ? dragged.contains(cell) : chosen_.contains(number)) {
            painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.drawRect(box.adjusted(1, 1, -1, -1));
            painter.setPen(Qt::white);
            painter.drawRect(box.adjusted(2, 2, -3, -3));
        }
    });
}

void SheetView::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollBars();
}

void SheetView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0));
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        drag_ = {cellAt(event->position()), cellAt(event->position())};
        viewport()->update();
    }
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        drag_->second = cellAt(event->position());
        viewport()->update();
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != Qt::LeftButton) {
        return;
    }
    const CellBox box = CellBox::between(drag_->first, drag_->second);
    drag_.reset();
    TileGrid block;
    forEachCell(box, [&](Cell cell) { block.set(cell - box.first, PlacedTile(numberAt(cell))); });
    viewport()->update();
    if (!block.isEmpty()) {
        emit picked(block, event->modifiers());
    }
}

int SheetView::columns() const {
    constexpr int withoutSheet = 6;
    return tileset_.columns > 0 && tileset_.rows > 0 ? tileset_.columns : withoutSheet;
}

QSize SheetView::cellSize() const {
    const int width =
        static_cast<int>(cellWidth_.value_or(std::clamp(viewport()->width() / columns(), 17, 72)));
    const double aspect = std::clamp(tileset_.tileSize.y / tileset_.tileSize.x, 0.25, 4.0);
    return {width, static_cast<int>(std::lround((width - 1) * aspect)) + 1};
}

Cell SheetView::cellAt(QPointF point) const {
    return {std::clamp(static_cast<int>(point.x() + horizontalScrollBar()->value()) / cellSize().width(), 0,
                       columns()),
            std::max(static_cast<int>(point.y() + verticalScrollBar()->value()) / cellSize().height(), 0)};
}

QRect SheetView::boxOf(Cell cell) const {
    const QSize size = cellSize();
    return {QPoint(cell.x * size.width() - horizontalScrollBar()->value(),
                   cell.y * size.height() - verticalScrollBar()->value()),
            size};
}

int SheetView::numberAt(Cell cell) const {
    const auto index = static_cast<std::size_t>(cell.y) * columns() + cell.x;
    return cell.x < columns() && index < numbers_.size() ? numbers_[index] : 0;
}

void SheetView::updateScrollBars() {
    const int rows = (static_cast<int>(numbers_.size()) + columns() - 1) / columns();
    const auto fit = [](QScrollBar& bar, int count, int step, int room) {
        bar.setRange(0, std::max(0, count * step - room));
        bar.setPageStep(room);
        bar.setSingleStep(step / 2);
    };
    fit(*horizontalScrollBar(), columns(), cellSize().width(), viewport()->width());
    fit(*verticalScrollBar(), rows, cellSize().height(), viewport()->height());
    viewport()->update();
}

} // namespace orb

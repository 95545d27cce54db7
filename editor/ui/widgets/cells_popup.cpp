#include "editor/ui/widgets/cells_popup.h"

#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace orb {
namespace {

constexpr int cellsBarHeight = 44;
constexpr int cellsHintHeight = 28;
constexpr int sheetSide = 480;
constexpr int clipPreviewSide = 128;

} // namespace

CellsPopup::CellsPopup(const QImage& sheet, Vec2 frames, Clip clip, QWidget* parent)
    : SheetPopup(sheet, parent),
      grid_(std::max(static_cast<int>(frames.x), 1), std::max(static_cast<int>(frames.y), 1)),
      clip_(std::move(clip)) {
    const QSize size = sheet.size().scaled(sheetSide, sheetSide, Qt::KeepAspectRatio).expandedTo({16, 16});
    setFrame({QPointF(12, cellsBarHeight), size});
    setFixedSize(sheetSide + clipPreviewSide + 36,
                 cellsBarHeight + std::max(size.height(), clipPreviewSide) + cellsHintHeight);
    makeBar()->setGeometry(4, 2, width() - 8, cellsBarHeight - 4);
    clock_.start();
    connect(&playing_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    playing_.start(30);
}

QWidget* CellsPopup::makeBar() {
    static constexpr double mostCells = 256;
    auto* bar = new QWidget(this);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->addWidget(plainLabel("The sheet has", "dim"));
    for (const auto& [name, count] :
         {std::pair("cols", &grid_.rwidth()), std::pair("rows", &grid_.rheight())}) {
        auto* field = new NumberField(name, 0.05);
        field->setAccessibleName(name);
        field->setFixedWidth(80);
        field->displayNumber(*count);
        field->bind([count = count] { return *count; },
                    [this, field, count = count](double number) {
                        *count = static_cast<int>(std::clamp(std::round(number), 1.0, mostCells));
                        field->displayNumber(*count);
                        emit framesChanged(
                            {static_cast<double>(grid_.width()), static_cast<double>(grid_.height())});
                    });
        layout->addWidget(field);
    }
    layout->addStretch();
    layout->addWidget(pushButton("Done", [this] { close(); }));
    return bar;
}

QRectF CellsPopup::boxOfCell(int cell) const {
    return cellIn(area(), cell);
}

QRectF CellsPopup::cellIn(const QRectF& whole, int cell) const {
    const QSizeF size(whole.width() / grid_.width(), whole.height() / grid_.height());
    const int row = cell / grid_.width() % grid_.height();
    return {whole.topLeft() + QPointF(cell % grid_.width() * size.width(), row * size.height()), size};
}

int CellsPopup::cellAt(QPointF point) const {
    const auto along = [](double share, int count) {
        return std::clamp(static_cast<int>(share * count), 0, count - 1);
    };
    return along((point.y() - area().top()) / area().height(), grid_.height()) * grid_.width() +
           along((point.x() - area().left()) / area().width(), grid_.width());
}

void CellsPopup::paintEvent(QPaintEvent* event) {
    Popup::paintEvent(event);
    QPainter painter(this);
    paintImage(painter, theme().raised);
    painter.setPen(theme().faint);
    for (int cell = 0; cell < grid_.width() * grid_.height(); ++cell) {
        painter.drawRect(boxOfCell(cell));
    }
    for (int number = 1; const double cell : clip_.cells) {
        const QRectF box = boxOfCell(static_cast<int>(cell)).adjusted(1, 1, -1, -1);
        const QRectF tag(box.topLeft(), QSizeF(20, 16));
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRect(box);
        painter.fillRect(tag, theme().accent);
        painter.setPen(Qt::white);
        painter.drawText(tag, Qt::AlignCenter, QString::number(number++));
    }
    painter.setClipping(false);
    painter.setPen(theme().dim);
    painter.drawText(QRectF(12, height() - cellsHintHeight, width() - 24, cellsHintHeight), Qt::AlignVCenter,
                     "Click or drag over cells · Shift: add to the end · Wheel: zoom · Right button: pan");

    const QRectF stage(width() - clipPreviewSide - 12, cellsBarHeight, clipPreviewSide, clipPreviewSide);
    painter.fillRect(stage, theme().raised);
    if (!clip_.cells.empty()) {
        const double seconds = static_cast<double>(clock_.elapsed()) / 1000;
        const QRectF texels = cellIn(image().rect(), static_cast<int>(clip_.cells[clip_.frameAt(seconds)]));
        QRectF shown({}, texels.size().scaled(stage.size(), Qt::KeepAspectRatio));
        shown.moveCenter(stage.center());
        painter.drawImage(shown, image(), texels);
    }
}

void CellsPopup::mousePressEvent(QMouseEvent* event) {
    held_ = frame().contains(event->position()) ? std::optional(cellAt(event->position())) : std::nullopt;
    kept_ = event->modifiers().testFlag(Qt::ShiftModifier) ? clip_.cells : std::vector<double>();
    held_ ? mouseMoveEvent(event) : Popup::mousePressEvent(event);
}

void CellsPopup::mouseMoveEvent(QMouseEvent* event) {
    if (!held_ || event->buttons() == Qt::NoButton) {
        return;
    }
    const int last = cellAt(event->position());
    std::vector<double> cells = kept_;
    for (int cell = *held_; cell != last; cell += last > cell ? 1 : -1) {
        cells.push_back(cell);
    }
    cells.push_back(last);
    if (std::exchange(clip_.cells, cells) != cells) {
        clock_.restart();
        emit changed(cells);
    }
}

} // namespace orb

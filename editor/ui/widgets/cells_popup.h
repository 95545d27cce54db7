#pragma once

#include "editor/ui/widgets/sheet_popup.h"
#include "engine/model/elements/clip.h"
#include "engine/model/elements/sprite.h"

#include <QElapsedTimer>
#include <QTimer>

namespace orb {

/// Shows a sheet, on which clicks and drags choose the cells of a Clip in turn, beside the Clip as it plays.
class CellsPopup : public SheetPopup {
    Q_OBJECT

public:
    /// `frames` is the number of columns and of rows.
    CellsPopup(const QImage& sheet, Vec2 frames, Clip clip, QWidget* parent);

    QRectF boxOfCell(int cell) const;

signals:
    void changed(const std::vector<double>& cells);
    void framesChanged(orb::Vec2 frames);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QWidget* makeBar();
    int cellAt(QPointF point) const;
    QRectF cellIn(const QRectF& whole, int cell) const;

    QSize grid_;
    Clip clip_;
    std::vector<double> kept_; ///< The cells that the drag adds to.
    std::optional<int> held_;  ///< The cell on which the drag began.
    QElapsedTimer clock_;
    QTimer playing_;
};

} // namespace orb

#include "editor/ui/panels/inspector/row_editor.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace orb {

namespace {

constexpr int columns = 10;
constexpr int cellHeight = 14;
constexpr int gridHeight = limits::collisionLayers / columns * cellHeight + 4;

/// A cell for each collision layer.
class LayersEditor : public RowEditor {
public:
    LayersEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        setFixedHeight(gridHeight);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void refresh() override {
        setFixedHeight(gridHeight + (names().empty() ? 0 : 18));
        update();
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip) {
            const auto* help = static_cast<QHelpEvent*>(event);
            const int layer = layerAt(help->pos());
            QToolTip::showText(
                help->globalPos(),
                layer > 0 ? plainTip(QString("Collision layer %1 %2%3")
                                         .arg(layer)
                                         .arg(namesOf(LayerSet::of(layer)), isMixed() ? " (mixed)" : ""))
                          : "",
                this);
            return true;
        }
        if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
            hovered_ = layerAt(static_cast<QHoverEvent*>(event)->position());
            update();
        }
        return RowEditor::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isOwn = std::holds_alternative<LayerSet>(row().value) && !isMixed() && isEnabled();
        for (int layer = 1; layer <= limits::collisionLayers; ++layer) {
            const bool isOn = shownSet(row().value).meets(LayerSet::of(layer));
            painter.setPen(layer == hovered_ ? theme().accent : theme().line);
            painter.setBrush(!isOn ? theme().field : isOwn ? theme().accent : theme().faint);
            painter.drawRoundedRect(cellOf(layer).adjusted(0.5, 0.5, -2.5, -2.5), 2, 2);
        }
        painter.setPen(theme().dim);
        painter.drawText(
            rect().adjusted(0, gridHeight, 0, 0), Qt::AlignVCenter,
            fontMetrics().elidedText(namesOf(hovered_ > 0 ? LayerSet::of(hovered_) : shownSet(row().value)),
                                     Qt::ElideRight, width()));
    }

    void mousePressEvent(QMouseEvent* event) override {
        const int layer = layerAt(event->position());
        if (layer > 0 && event->button() == Qt::LeftButton) {
            const LayerSet cell = LayerSet::of(layer);
            const bool turnsOn = !shownSet(row().value).meets(cell);
            revise([turnsOn, cell, fallback = row().fallback](const Value& old) {
                const LayerSet shown =
                    std::get<LayerSet>(std::holds_alternative<Unset>(old) ? fallback : old);
                return LayerSet{turnsOn ? shown.bits | cell.bits : shown.bits & ~cell.bits};
            });
        }
    }

private:
    const std::vector<CollisionLayer>& names() const {
        return workspace().world().settings.physics.collisionLayers;
    }

    QString namesOf(LayerSet layers) const {
        QStringList found;
        for (const CollisionLayer& layer : names()) {
            if (layers.meets(LayerSet::of(layer.index))) {
                found << toQString(layer.name);
            }
        }
        return found.join(", ");
    }

    LayerSet shownSet(const Value& value) const {
        return std::get<LayerSet>(std::holds_alternative<Unset>(value) ? row().fallback : value);
    }

    QRectF cellOf(int layer) const {
        const int side = std::min((width() + 2) / columns, 20);
        return QRect((layer - 1) % columns * side, 4 + (layer - 1) / columns * cellHeight, side, cellHeight);
    }

    /// Returns the collision layer at `point`, or 0 for none.
    int layerAt(QPointF point) const {
        for (int layer = 1; layer <= limits::collisionLayers; ++layer) {
            if (cellOf(layer).contains(point)) {
                return layer;
            }
        }
        return 0;
    }

    int hovered_ = 0;
};

} // namespace

RowEditor* makeLayersEditor(RowHost& host, const Row& row) {
    return new LayersEditor(host, row);
}

} // namespace orb

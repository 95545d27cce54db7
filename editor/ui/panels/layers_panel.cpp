#include "editor/core/operations/elements/layers.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/layer_title.h"
#include "editor/ui/widgets/line_view.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/text.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace orb {

namespace {

/// Returns a label for the Layer's parallax, or blank if the Layer scrolls with the camera.
QString velocityOf(const Layer& layer) {
    if (layer.fixed) {
        return "fixed";
    }
    return layer.parallax == Vec2{1, 1} ? "" : toQString("×" + brief(layer.parallax.x));
}

/// Lists the Layers, with the front Layer at the top.
class LayersPanel : public LineView {
public:
    explicit LayersPanel(const Shell& shell) : workspace_(shell.workspace), commands_(shell.commands) {
        Workspace& workspace = shell.workspace;
        setAccessibleName("Layers");
        setMinimumHeight(3 * rowHeight + 4);
        emptyText = "This world has no Layer. Add one with +.";
        addActions({commands_.action("layer.delete"), commands_.action("layer.add")});
        workspace.connectAll(
            std::tuple{&Tabs::currentChanged, &Tabs::selectionChanged, &RunControl::playChanged}, this,
            &LayersPanel::refresh);
        connect(&workspace.tabs, &Tabs::worldChanged, this, &LayersPanel::refresh);
        refresh();
    }

protected:
    QString textOf(int line) const override {
        const Layer& layer = layerOn(line);
        return titleOf(settings(), layer) +
               (layer.file.empty() ? "" : "\nShared, in " + toQString(layer.file));
    }

    QString nameOf(int line) const override { return toQString(layerOn(line).name); }

    void rename(int line, const QString& name) override {
        change("Rename Layer", [name, space = layerOn(line).space](Transaction& edit) {
            edit.settings().layerOf(space)->name = name.toStdString();
        });
    }

    void paintLine(QPainter& painter, int line, const QRect& box) const override {
        const Layer& layer = layerOn(line);
        paintBackground(painter, line, box, layer.space == workspace_.document().activeSpace());
        icon(layer.visible ? "eye" : "eye-off").paint(&painter, eyeBox(box));
        if (layer.locked || isHovered(line)) {
            icon(layer.locked ? "lock" : "unlock").paint(&painter, lockBox(box));
        }
        QRect text = box.adjusted(40, 0, -32, 0);
        if (!layer.file.empty()) {
            icon("link", layer.isUnread() ? theme().warning : theme().dim)
                .paint(&painter, iconBox(box, text.right() - 14));
            text.setRight(text.right() - 20);
        }
        if (const QString pace = velocityOf(layer); !pace.isEmpty()) {
            text.setRight(text.right() - painter.fontMetrics().horizontalAdvance(pace) - 4);
            paintText(painter, QRect(text.right(), box.top(), 64, box.height()), pace, theme().dim);
        }
        paintText(painter, text, titleOf(settings(), layer),
                  layer.visible && !layer.name.empty() ? theme().text : theme().dim);
    }

    bool pressLine(int line, const QMouseEvent& event) override {
        if (line < 0) {
            return false;
        }
        workspace_.current().tools.settle();
        const Layer layer = layerOn(line);
        const auto isOn = [&](const QRect& box) {
            return event.button() == Qt::LeftButton && box.adjusted(-6, -4, 6, 4).contains(event.pos());
        };
        if (isOn(eyeBox(rectOf(line)))) {
            change(layer.visible ? "Hide Layer" : "Show Layer", [layer](Transaction& edit) {
                edit.settings().layerOf(layer.space)->visible = !layer.visible;
            });
            return false;
        }
        if (isOn(lockBox(rectOf(line)))) {
            change(layer.locked ? "Unlock Layer" : "Lock Layer", [layer](Transaction& edit) {
                edit.settings().layerOf(layer.space)->locked = !layer.locked;
            });
            return false;
        }
        workspace_.document().setActiveSpace(layer.space);
        workspace_.document().deselect();
        return true;
    }

    void paintDrop(QPainter& painter, QPoint point) const override {
        const int y = std::max(1, rectOf(0).top() + gapAt(point) * rowHeight);
        painter.drawLine(8, y, viewport()->width() - 8, y);
    }

    void drop(QPoint point) override {
        const int gap = gapAt(point);
        const int line = gap > activeLine() ? gap - 1 : gap;
        change("Reorder Layers", [place = static_cast<std::size_t>(lineCount() - 1 - line)](
                                     Transaction& edit) { moveLayer(edit, edit.activeSpace(), place); });
    }

    void contextMenuEvent(QContextMenuEvent* event) override {
        QMenu& menu = makeTemporaryMenu(*this);

        menu.addAction("Rename Layer", [this] { startRenaming(activeLine()); })
            ->setEnabled(lineCount() > 0 && !workspace_.isPlaying());
        for (const CommandSet::Entry& entry : commands_.entries()) {
            if (entry.command.id.startsWith("layer.")) {
                menu.addAction(entry.action);
            }
        }
        menu.popup(event->globalPos());
    }

private:
    const WorldSettings& settings() const { return workspace_.world().settings; }

    const Layer& layerOn(int line) const { return settings().layers.rbegin()[line]; }

    static QRect eyeBox(const QRect& line) { return iconBox(line, 14); }

    static QRect lockBox(const QRect& line) { return iconBox(line, line.right() - 26); }

    int activeLine() const {
        return static_cast<int>(&settings().layers.back() -
                                settings().layerOf(workspace_.document().activeSpace()));
    }

    /// Returns the index of the gap between lines that is nearest `point`. Gap 0 is above the first line.
    int gapAt(QPoint point) const {
        return std::clamp((point.y() - rectOf(0).top() + rowHeight / 2) / rowHeight, 0, lineCount());
    }

    void change(const std::string& label, const Transaction::Operation& operation) {
        if (workspace_.mayEdit()) {
            orb::edit(workspace_.document(), label, operation);
        }
    }

    void refresh() {
        setLineCount(static_cast<int>(settings().layers.size()));

        if (lineCount() > 0 &&
            std::exchange(shownActive_, workspace_.document().activeSpace()) != shownActive_) {
            showLine(activeLine());
        }
    }

    Workspace& workspace_;
    CommandSet& commands_;
    Id shownActive_ = Id::None;
};

} // namespace

QWidget* makeLayersPanel(const Shell& shell) {
    return new LayersPanel(shell);
}

} // namespace orb

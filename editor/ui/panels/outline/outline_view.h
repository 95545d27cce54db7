#pragma once

#include "editor/core/outline/outline_tree.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/line_view.h"

namespace orb {

/// The Element tree of the active Layer.
class OutlineView : public LineView {
public:
    explicit OutlineView(const Shell& shell);

    void setFilter(std::optional<IdSet> matches);
    void selectMatches();

protected:
    QString textOf(int line) const override;
    QString nameOf(int line) const override;
    void rename(int line, const QString& name) override;
    void paintLine(QPainter& painter, int line, const QRect& box) const override;
    bool pressLine(int line, const QMouseEvent& event) override;
    void clickLine(int line, const QMouseEvent& event) override;
    void paintDrop(QPainter& painter, QPoint point) const override;
    void drop(QPoint point) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Where dragged Elements would go, and how that is shown.
    struct Destination {
        Id parent;
        Id next;
        QRect mark; ///< Flat for a gap between two lines.
        std::string group;
    };

    const World& world() const { return elsewhere_ ? *elsewhere_ : workspace_.world(); }

    const OutlineTree::Line& lineOn(int line) const { return tree_.lines()[static_cast<std::size_t>(line)]; }

    const Element& elementOn(int line) const { return world().at(lineOn(line).id); }

    /// Returns the items of a folder line, or the Element of any other line.
    Ids idsOn(int line) const {
        return lineOn(line).folder != nullptr ? lineOn(line).folder->items : Ids{lineOn(line).id};
    }

    bool isChosen(int line) const;
    /// Whether `flag` equals `value` on the line's Element, or on every item of its folder.
    bool hasFlag(int line, bool Element::* flag, bool value) const;
    QString titleOn(int line) const;
    int indentOf(int line) const;
    std::optional<Destination> destinationAt(QPoint point) const;

    void rebuild();
    void followSelection();
    void setOpen(int line, bool isOpen);
    void choose(int line, Qt::KeyboardModifiers modifiers);
    void flip(int line, bool Element::* flag, const std::string& label);

    const Shell& shell_;
    Workspace& workspace_;
    OutlineTree tree_;
    std::optional<World> elsewhere_; ///< The other world that a run has gone on to, as it began.
    Id space_ = Id::None;
    int anchor_ = -1; ///< The line where a range starts.
    int cursor_ = -1; ///< The line that the arrow keys go on from.
    bool isChoosing_ = false;
    Ids dragged_;
};

} // namespace orb

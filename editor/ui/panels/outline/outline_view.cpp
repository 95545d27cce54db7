#include "editor/ui/panels/outline/outline_view.h"

#include "editor/core/operations/arrange.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"

#include <QKeyEvent>
#include <QPainter>

namespace orb {

namespace {

constexpr int iconStep = 20;

QRect eyeBox(const QRect& line) {
    return {line.right() - 26 - iconStep, line.top() + 4, 16, 16};
}

QRect lockBox(const QRect& line) {
    return eyeBox(line).translated(iconStep, 0);
}

Id siblingAfter(const World& world, const Element& element) {
    const auto siblings = world.children(element.parent);
    const auto next = std::next(std::ranges::find(siblings, &element));
    return next == siblings.end() ? Id::None : (*next)->id;
}

} // namespace

OutlineView::OutlineView(const Shell& shell) : shell_(shell), workspace_(shell.workspace) {
    setAccessibleName("Outline");
    setFocusPolicy(Qt::ClickFocus);
    connect(&workspace_, &Workspace::currentChanged, this, [this] {
        tree_ = {};
        rebuild();
    });
    connect(&workspace_, &Workspace::worldChanged, this,
            [this](const Edit& edit) { edit.changesTree() ? rebuild() : viewport()->update(); });
    connect(&workspace_, &Workspace::selectionChanged, this, &OutlineView::followSelection);
    rebuild();
}

void OutlineView::setFilter(std::optional<IdSet> matches) {
    tree_.setFilter(std::move(matches));
    rebuild();
    followSelection();
}

void OutlineView::selectMatches() {
    if (const std::optional<IdSet>& matches = tree_.filter()) {
        Ids ids;
        std::ranges::copy_if(*matches, std::back_inserter(ids), [&](Id id) { return world().contains(id); });
        workspace_.current().tools.settle();
        workspace_.document().select(ids);
    }
}

QString OutlineView::textOf(int line) const {
    const Element& element = elementOn(line);
    return toQString(
        fmt::format("{}\n{} {}", titleOf(element), orb::nameOf(element.kind()), toInt(element.id)));
}

QString OutlineView::nameOf(int line) const {
    return toQString(elementOn(line).name);
}

void OutlineView::rename(int line, const QString& name) {
    const Id id = lineOn(line).id;
    if (workspace_.mayEdit()) {
        orb::edit(workspace_.document(), "Rename", [&](Transaction& edit) {
            edit.modify(id, [&](Element& element) { element.name = name.toStdString(); });
        });
    }
}

void OutlineView::paintLine(QPainter& painter, int line, const QRect& box) const {
    const Element& element = elementOn(line);
    const int indent = indentOf(line);
    paintBackground(painter, line, box, workspace_.document().selection().ids.contains(element.id));
    if (lineOn(line).hasChildren) {
        icon(lineOn(line).isOpen ? "down" : "right").paint(&painter, iconBox(box, indent));
    }
    iconOf(world(), element).paint(&painter, iconBox(box, indent + iconStep - 2));
    const bool showsSwitches = isHovered(line) || !element.visible || element.locked;
    if (isHovered(line) || !element.visible) {
        icon(element.visible ? "eye" : "eye-off").paint(&painter, eyeBox(box));
    }
    if (isHovered(line) || element.locked) {
        icon(element.locked ? "lock" : "unlock").paint(&painter, lockBox(box));
    }
    const bool isMatch = !tree_.filter() || tree_.filter()->contains(element.id);
    const bool isBright =
        isMatch && element.visible && (!element.name.empty() || element.is<StaticBody>() || tree_.filter());
    paintText(painter, box.adjusted(indent + 2 * iconStep + 2, 0, showsSwitches ? -50 : -8, 0),
              toQString(captionOf(world(), element)), isBright ? theme().text : theme().dim);
}

bool OutlineView::pressLine(int line, const QMouseEvent& event) {
    Document& document = workspace_.document();
    const Id id = line >= 0 ? lineOn(line).id : Id::None;
    workspace_.current().tools.settle();
    line = tree_.lineOf(id);
    if (line < 0) {
        document.deselect();
        return false;
    }
    const auto isOn = [&](const QRect& box) {
        return event.button() == Qt::LeftButton && box.adjusted(-2, -4, 2, 4).contains(event.pos());
    };
    if (lineOn(line).hasChildren && isOn(iconBox(rectOf(line), indentOf(line)))) {
        setOpen(line, !lineOn(line).isOpen);
    } else if (isOn(eyeBox(rectOf(line)))) {
        flip(line, &Element::visible, elementOn(line).visible ? "Hide" : "Show");
    } else if (isOn(lockBox(rectOf(line)))) {
        flip(line, &Element::locked, elementOn(line).locked ? "Unlock" : "Lock");
    } else {
        if (event.modifiers() != Qt::NoModifier || !document.selection().ids.contains(id)) {
            choose(line, event.modifiers());
        }
        dragged_ = rootsOf(world(), document.selection().ids);
        return true;
    }
    return false;
}

void OutlineView::clickLine(int line, const QMouseEvent& event) {
    if (event.modifiers() == Qt::NoModifier) {
        choose(line, Qt::NoModifier);
    }
}

void OutlineView::paintDrop(QPainter& painter, QPoint point) const {
    if (const std::optional<Destination> destination = destinationAt(point)) {
        if (destination->mark.height() > 1) {
            painter.drawRoundedRect(destination->mark, 4, 4);
        } else {
            painter.drawLine(destination->mark.topLeft(), destination->mark.topRight());
        }
    }
}

void OutlineView::drop(QPoint point) {
    const std::optional<Destination> destination = destinationAt(point);
    if (destination && workspace_.mayEdit()) {
        orb::edit(workspace_.document(), "Move in Outline", [&](Transaction& edit) {
            reparent(edit, dragged_, destination->parent, destination->next);
            edit.select(dragged_);
        });
    } else if (const int line = lineAt(point);
               line >= 0 && !destination && std::ranges::find(dragged_, lineOn(line).id) == dragged_.end()) {
        if (const Result<> allowed = checkReparent(world(), dragged_, lineOn(line).id); !allowed) {
            emit workspace_.notice(allowed.error());
        }
    }
}

void OutlineView::keyPressEvent(QKeyEvent* event) {
    const int line = tree_.lineOf(cursor_);
    const int key = dragAt() || lineCount() == 0 ? 0 : event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        choose(std::clamp(line + (key == Qt::Key_Up ? -1 : 1), 0, lineCount() - 1),
               event->modifiers() & Qt::ShiftModifier);
    } else if (line >= 0 && key == Qt::Key_Left && !lineOn(line).isOpen && lineOn(line).depth > 0) {
        choose(tree_.lineOf(elementOn(line).parent), Qt::NoModifier);
    } else if (line >= 0 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        setOpen(line, key == Qt::Key_Right);
    } else if (key == Qt::Key_F2 || key == Qt::Key_Return) {
        startRenaming(line);
    } else {
        LineView::keyPressEvent(event);
    }
}

void OutlineView::contextMenuEvent(QContextMenuEvent* event) {
    shell_.commands.showContextMenu(event->globalPos());
}

int OutlineView::indentOf(int line) const {
    constexpr int deepestShown = 8;
    return 8 + 16 * std::min(lineOn(line).depth, deepestShown);
}

std::optional<OutlineView::Destination> OutlineView::destinationAt(QPoint point) const {
    if (dragged_.empty() || lineCount() == 0 || point.x() < 0 || point.x() > width()) {
        return std::nullopt;
    }
    const int found = lineAt(point);
    const int line = found >= 0 ? found : lineCount() - 1;
    const Element& element = elementOn(line);
    const QRect box = rectOf(line);
    const int below = point.y() - box.top();
    const bool isAfter = below >= rowHeight / 2;

    const Destination into{element.id, Id::None, box.adjusted(5, 1, -5, -1)};
    const Destination beside{element.parent,
                             isAfter ? siblingAfter(world(), element) : element.id,
                             {indentOf(line) + iconStep - 2,
                              isAfter ? box.bottom() + 1 : std::max(box.top(), 1),
                              box.width() - indentOf(line) - 26, 1}};
    const Destination last{space_, Id::None, {8, box.bottom() + 1, box.width() - 16, 1}};
    const bool isOnMiddle = below >= rowHeight / 4 && below < rowHeight * 3 / 4;
    for (const Destination& destination : found < 0    ? std::array{last, beside}
                                          : isOnMiddle ? std::array{into, beside}
                                                       : std::array{beside, into}) {
        if (checkReparent(world(), dragged_, destination.parent)) {
            return destination;
        }
    }
    return std::nullopt;
}

void OutlineView::rebuild() {
    space_ = workspace_.document().activeSpace();
    dragged_.clear();
    tree_.rebuild(world(), space_);
    setLineCount(static_cast<int>(tree_.lines().size()));
}

void OutlineView::followSelection() {
    const Id single = workspace_.document().selection().single();
    const bool wasHidden = single != Id::None && tree_.reveal(world(), single);
    if (wasHidden || space_ != workspace_.document().activeSpace()) {
        rebuild();
    }
    if (const int line = single != Id::None ? tree_.lineOf(single) : -1; line >= 0) {
        anchor_ = single;
        cursor_ = single;
        showLine(line);
    }
    viewport()->update();
}

void OutlineView::setOpen(int line, bool isOpen) {
    tree_.setOpen(elementOn(line), isOpen);
    rebuild();
}

void OutlineView::choose(int line, Qt::KeyboardModifiers modifiers) {
    Document& document = workspace_.document();
    const Id id = lineOn(line).id;
    IdSet ids = modifiers.testFlag(Qt::ControlModifier) ? document.selection().ids : IdSet();
    if (const int from = tree_.lineOf(anchor_); modifiers.testFlag(Qt::ShiftModifier) && from >= 0) {
        for (int each = std::min(from, line); each <= std::max(from, line); ++each) {
            ids.insert(lineOn(each).id);
        }
    } else if (anchor_ = id; !ids.insert(id).second) {
        ids.erase(id);
    }
    cursor_ = id;
    showLine(line);
    document.select(Ids(ids.begin(), ids.end()));
    if (ids.size() == 1) {
        shell_.canvas.reveal(id);
    }
}

void OutlineView::flip(int line, bool Element::* flag, const std::string& label) {
    const Element& clicked = elementOn(line);
    const IdSet& selected = workspace_.document().selection().ids;
    const IdSet ids = selected.contains(clicked.id) ? selected : IdSet{clicked.id};
    const bool wanted = !(clicked.*flag);
    if (workspace_.mayEdit()) {
        orb::edit(workspace_.document(), label, [&](Transaction& edit) {
            for (const Id id : ids) {
                edit.modify(id, [&](Element& element) { element.*flag = wanted; });
            }
        });
    }
}

} // namespace orb

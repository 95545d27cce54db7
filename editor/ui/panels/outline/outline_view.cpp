#include "editor/ui/panels/outline/outline_view.h"

#include "editor/core/operations/elements/arrange.h"
#include "editor/core/operations/elements/groups.h"
#include "editor/core/operations/physics/rope.h"
#include "editor/core/operations/prefabs/prefabs.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/placement/camera.h"
#include "engine/model/world/tree.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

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
    connect(&workspace_.tabs, &Tabs::currentChanged, this, [this] {
        tree_ = {};
        rebuild();
    });
    connect(&workspace_.tabs, &Tabs::worldChanged, this,
            [this](const Edit& edit) { edit.changesTree() ? rebuild() : viewport()->update(); });
    connect(&workspace_.tabs, &Tabs::selectionChanged, this, &OutlineView::followSelection);
    connect(&workspace_.runs, &RunControl::worldShownChanged, this, [this] {
        elsewhere_ = workspace_.runs.isPlayingElsewhere() ? std::optional(workspace_.current().shownWorld())
                                                          : std::nullopt;
        tree_ = {};
        rebuild();
    });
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
    if (const OutlineTree::Folder* folder = lineOn(line).folder) {
        return titleOn(line) + (ropeIds.contains(folder->unit.recipe) ? "\nA Rope"
                                : folder->unit.recipe != Id::None     ? "\nAn Instance of a prefab"
                                                                      : "\nA Group");
    }
    return toQString(
        fmt::format("{}\n{} {}", titleOf(element), orb::nameOf(element.kind()), toInt(element.id)));
}

QString OutlineView::nameOf(int line) const {
    return lineOn(line).folder != nullptr ? titleOn(line) : toQString(elementOn(line).name);
}

void OutlineView::rename(int line, const QString& name) {
    const Id id = lineOn(line).id;
    const std::optional<Unit> unit =
        lineOn(line).folder != nullptr ? std::optional(lineOn(line).folder->unit) : std::nullopt;
    if (workspace_.mayEdit()) {
        orb::edit(workspace_.document(), "Rename", [id, unit, name](Transaction& edit) {
            if (!unit) {
                edit.modify(id, [&](Element& element) { element.name = name.toStdString(); });
            } else if (ropeIds.contains(unit->recipe)) {
                modifyRope(edit, unit->recipe, [&](Rope& rope) { rope.name = name.toStdString(); });
            } else if (unit->recipe != Id::None) {
                modifyInstance(edit, unit->recipe,
                               [&](Instance& instance) { instance.name = name.toStdString(); });
            } else {
                renameGroup(edit, unit->space, unit->group, name.toStdString());
            }
        });
    }
}

void OutlineView::paintLine(QPainter& painter, int line, const QRect& box) const {
    const Element& element = elementOn(line);
    const int indent = indentOf(line);
    const OutlineTree::Folder* folder = lineOn(line).folder;
    const bool isVisible = !hasFlag(line, &Element::visible, false);
    const bool isLocked = hasFlag(line, &Element::locked, true);
    paintBackground(painter, line, box, isChosen(line));
    if (lineOn(line).hasChildren) {
        icon(lineOn(line).isOpen ? "down" : "right").paint(&painter, iconBox(box, indent));
    }
    const QIcon mark = folder == nullptr                       ? iconOf(world(), element)
                       : ropeIds.contains(folder->unit.recipe) ? icon("rope")
                       : folder->unit.recipe != Id::None       ? icon("prefab", theme().accent)
                                                               : icon("folder");
    mark.paint(&painter, iconBox(box, indent + iconStep - 2));

    const bool showsSwitches = isHovered(line) || !isVisible || isLocked;
    if (isHovered(line) || !isVisible) {
        icon(isVisible ? "eye" : "eye-off").paint(&painter, eyeBox(box));
    }
    if (isHovered(line) || isLocked) {
        icon(isLocked ? "lock" : "unlock").paint(&painter, lockBox(box));
    }
    const bool isMatch = !tree_.filter() || tree_.filter()->contains(element.id);
    const bool isBright =
        isMatch && isVisible &&
        (folder != nullptr || !element.name.empty() || element.is<StaticBody>() || tree_.filter());
    paintText(painter, box.adjusted(indent + 2 * iconStep + 2, 0, showsSwitches ? -50 : -8, 0), titleOn(line),
              isBright ? theme().text : theme().dim);
}

bool OutlineView::pressLine(int line, const QMouseEvent& event) {
    Document& document = workspace_.document();
    const Id id = line >= 0 ? lineOn(line).id : Id::None;
    const std::optional<Unit> unit =
        line >= 0 && lineOn(line).folder != nullptr ? std::optional(lineOn(line).folder->unit) : std::nullopt;
    workspace_.current().tools.settle();
    line = unit ? tree_.lineOf(*unit) : tree_.lineOf(id);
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
        flip(line, &Element::visible, hasFlag(line, &Element::visible, false) ? "Show" : "Hide");
    } else if (isOn(lockBox(rectOf(line)))) {
        flip(line, &Element::locked, hasFlag(line, &Element::locked, true) ? "Unlock" : "Lock");
    } else {
        if (event.modifiers() != Qt::NoModifier || !isChosen(line)) {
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
        orb::edit(workspace_.document(), "Move in Outline",
                  [moved = dragged_, destination](Transaction& edit) {
                      Ids nested = moved;
                      const bool isAmongItems = itemOf(edit.world(), destination->parent) == nullptr;
                      // Dropped among items, a static item stays on the StaticBody and a Body on the
                      // WorldSpace.
                      std::erase_if(nested, [&](Id id) {
                          return isAmongItems && !checkReparent(edit.world(), {id}, destination->parent);
                      });
                      if (!nested.empty()) {
                          reparent(edit, nested, destination->parent, destination->next);
                      }
                      if (isAmongItems) {
                          moveToGroup(edit, moved, destination->group);
                      }
                      edit.select(moved);
                  });
    } else if (const int line = lineAt(point);
               line >= 0 && !destination && std::ranges::find(dragged_, lineOn(line).id) == dragged_.end()) {
        if (const Result<> allowed = checkReparent(world(), dragged_, lineOn(line).id); !allowed) {
            workspace_.notify(allowed.error());
        }
    }
}

void OutlineView::keyPressEvent(QKeyEvent* event) {
    const int line = std::min(cursor_, lineCount() - 1);
    const int key = dragAt() || lineCount() == 0 ? 0 : event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        choose(std::clamp(line + (key == Qt::Key_Up ? -1 : 1), 0, lineCount() - 1),
               event->modifiers() & Qt::ShiftModifier);
    } else if (line >= 0 && key == Qt::Key_Left && !lineOn(line).isOpen && lineOn(line).depth > 0) {
        int above = line;
        while (lineOn(above).depth >= lineOn(line).depth) {
            --above;
        }
        choose(above, Qt::NoModifier);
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

bool OutlineView::isChosen(int line) const {
    const IdSet& selected = workspace_.document().selection().ids;
    const OutlineTree::Folder* folder = lineOn(line).folder;
    const auto isIn = [&](Id id) { return selected.contains(id) || world().at(id).locked; };
    return folder == nullptr
               ? selected.contains(lineOn(line).id)
               : std::ranges::all_of(folder->items, isIn) &&
                     std::ranges::any_of(folder->items, [&](Id id) { return selected.contains(id); });
}

bool OutlineView::hasFlag(int line, bool Element::* flag, bool value) const {
    const auto isSo = [&](Id id) { return world().at(id).*flag == value; };
    return lineOn(line).folder != nullptr ? std::ranges::all_of(lineOn(line).folder->items, isSo)
                                          : isSo(lineOn(line).id);
}

QString OutlineView::titleOn(int line) const {
    return toQString(lineOn(line).folder != nullptr ? titleOf(world(), lineOn(line).folder->unit)
                                                    : captionOf(world(), elementOn(line)));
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

    const OutlineTree::Folder* folder = lineOn(line).folder;
    const bool isGroup = folder != nullptr && folder->unit.recipe == Id::None;
    const std::size_t slash = isGroup ? folder->unit.group.rfind('/') : 0;
    const Destination into{isGroup ? space_ : element.id, Id::None, box.adjusted(5, 1, -5, -1),
                           isGroup ? folder->unit.group : ""};
    const Destination beside{
        element.parent,
        isAfter ? siblingAfter(world(), element) : element.id,
        {indentOf(line) + iconStep - 2, isAfter ? box.bottom() + 1 : std::max(box.top(), 1),
         box.width() - indentOf(line) - 26, 1},
        isGroup ? folder->unit.group.substr(0, slash == std::string::npos ? 0 : slash) : element.group};
    const Destination last{space_, Id::None, {8, box.bottom() + 1, box.width() - 16, 1}};
    const bool isOnMiddle = below >= rowHeight / 4 && below < rowHeight * 3 / 4;
    for (const Destination& destination : found < 0    ? std::array{last, beside}
                                          : isOnMiddle ? std::array{into, beside}
                                                       : std::array{beside, into}) {
        const bool areItems =
            std::ranges::all_of(dragged_, [&](Id id) { return itemOf(world(), id)->id == id; });
        const bool isAmongItems = itemOf(world(), destination.parent) == nullptr;
        if ((areItems && isAmongItems && destination.parent == space_) ||
            checkReparent(world(), dragged_, destination.parent)) {
            return destination;
        }
    }
    return std::nullopt;
}

void OutlineView::rebuild() {
    space_ = workspace_.document().activeSpace();
    dragged_.clear();
    tree_.rebuild(world(), elsewhere_ ? cameraSpaceOf(*elsewhere_) : space_);
    setLineCount(static_cast<int>(tree_.lines().size()));
}

void OutlineView::followSelection() {
    // The selection is of the document, and not of another world that a run has loaded.
    const Id single = elsewhere_ ? Id::None : workspace_.document().selection().single();
    const bool wasHidden = single != Id::None && !isChoosing_ && tree_.reveal(world(), single);
    if (wasHidden || space_ != workspace_.document().activeSpace()) {
        rebuild();
    }
    if (const int line = single != Id::None && !isChoosing_ ? tree_.lineOf(single) : -1; line >= 0) {
        anchor_ = line;
        cursor_ = line;
        showLine(line);
    }
    viewport()->update();
}

void OutlineView::setOpen(int line, bool isOpen) {
    tree_.setOpen(world(), lineOn(line), isOpen);
    rebuild();
}

void OutlineView::choose(int line, Qt::KeyboardModifiers modifiers) {
    Document& document = workspace_.document();
    const Id id = lineOn(line).id;
    IdSet ids = modifiers.testFlag(Qt::ControlModifier) ? document.selection().ids : IdSet();
    if (const int from = std::min(anchor_, lineCount() - 1);
        modifiers.testFlag(Qt::ShiftModifier) && from >= 0) {
        for (int each = std::min(from, line); each <= std::max(from, line); ++each) {
            std::ranges::copy(idsOn(each), std::inserter(ids, ids.end()));
        }
    } else {
        anchor_ = line;
        const bool drops = !ids.empty() && isChosen(line);
        for (const Id each : idsOn(line)) {
            drops ? void(ids.erase(each)) : void(ids.insert(each));
        }
    }
    cursor_ = line;
    const QScopedValueRollback choosing(isChoosing_, true);
    showLine(line);
    document.select(Ids(ids.begin(), ids.end()));
    if (modifiers == Qt::NoModifier) {
        shell_.canvas.reveal(id);
    }
}

void OutlineView::flip(int line, bool Element::* flag, const std::string& label) {
    const Ids own = idsOn(line);
    const IdSet ids = isChosen(line) ? workspace_.document().selection().ids : IdSet(own.begin(), own.end());
    // A folder counts as hidden, or as locked, only if all its items are.
    const bool rare = flag == &Element::locked;
    const bool wanted = hasFlag(line, flag, rare) != rare;
    if (workspace_.mayEdit()) {
        orb::edit(workspace_.document(), label, [ids, flag, wanted](Transaction& edit) {
            for (const Id id : ids) {
                edit.modify(id, [&](Element& element) { element.*flag = wanted; });
            }
        });
    }
}

} // namespace orb

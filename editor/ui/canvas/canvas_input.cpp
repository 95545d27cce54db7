// What the Canvas does with the mouse and the keys.

#include "editor/core/commands/selection_commands.h"
#include "editor/core/document/units.h"
#include "editor/core/tools/picking.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/canvas/game_keys.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/world/tree.h"

#include <QKeyEvent>

namespace orb {

namespace {

constexpr double wheelZoom = 1.2; ///< For one notch.

std::optional<Vec2> arrowOf(int key) {
    constexpr std::array<Vec2, 4> directions{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    return key >= Qt::Key_Left && key <= Qt::Key_Down
               ? std::optional(directions[static_cast<std::size_t>(key - Qt::Key_Left)])
               : std::nullopt;
}

} // namespace

bool Canvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Leave:
        hasMouse_ = false;
        update();
        break;
    case QEvent::FocusOut:
        isSpaceHeld_ = false;
        modifiers_ = {};
        if (shown().play) {
            shown().play->releaseKeys();
        }
        break;

    case QEvent::StyleChange:
        redraw();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    track(*event);
    if (const auto& play = shown().play; play && !(event->button() == Qt::LeftButton && pointer().ctrl)) {
        play->moveMouse(pointer());
        play->setKey(gameKeyOf(event->button()), true);
    }
    shown().view = view(); // From now on it no longer follows the window's size.
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && isSpaceHeld_)) {
        panButton_ = event->button();
    } else if (event->button() == Qt::LeftButton) {
        pressLeft(event->type() == QEvent::MouseButtonDblClick);
    } else if (event->button() == Qt::RightButton && picksTilesByRightButton()) {
        isPickingTiles_ = true;
        Pointer picking = pointer();
        picking.alt = true;
        shown().tools.press(picking);
    } else if (event->button() == Qt::RightButton && !shown().play) {
        pressRight(event->globalPosition().toPoint());
    }
    update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 before = mouse_;
    track(*event);
    if (panButton_ != Qt::NoButton || (isSpaceHeld_ && event->buttons() != Qt::NoButton)) {
        View panned = view();
        panned.panBy(mouse_ - before);
        if (shown().play) {
            shown().play->isViewFree = true;
            shown().play->followsAtFirstKey = false;
        }
        setView(panned);
    }
    followPointer();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    if (shown().play) {
        shown().play->setKey(gameKeyOf(event->button()), false);
    }
    if (event->button() == panButton_) {
        panButton_ = Qt::NoButton;
    } else if (event->button() == Qt::LeftButton ||
               (event->button() == Qt::RightButton && std::exchange(isPickingTiles_, false))) {
        edgeScrolling_.stop();
        if (shown().play) {
            shown().play->release();
        }
        shown().tools.release(pointer());
        if (const auto run = std::exchange(pressedRun_, std::nullopt);
            run && distance(run->first, mouse_) <= clickSlop && workspace_.exploration.report() != nullptr) {
            workspace_.exploration.watch(run->second.trail(), false);
            emit robotRunShown();
        }
    }
    update();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    track(*event);
    View changed = view();
    changed.zoomBy(std::pow(wheelZoom, event->angleDelta().y() / notch), mouse_, size());
    changed.panBy({event->angleDelta().x() / 2.0, 0});
    setView(changed);
    followPointer();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    noteModifiers(*event);
    if (shown().play && shown().play->catchingUp() && event->key() == Qt::Key_Escape) {
        workspace_.runs.setPaused(true);
        return;
    }
    if (shown().play) {
        shown().play->setKey(gameKeys_.nameOf(*event), true);
        return;
    }
    ToolBox& tools = shown().tools;
    if (event->key() == Qt::Key_Space) {
        isSpaceHeld_ = true;
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        tools.confirm();
    } else if (const std::optional<Vec2> arrow = arrowOf(event->key()); arrow && !tools.isBusy()) {
        const double step = modifiers_.testFlag(Qt::ShiftModifier) ? workspace_.world().settings.gridSize : 1;
        nudgeSelection(shown().document, *arrow * step, event->isAutoRepeat());
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (shown().play && !event->isAutoRepeat()) {
        shown().play->setKey(gameKeys_.nameOf(*event), false);
    }
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        isSpaceHeld_ = false;
    }
    noteModifiers(*event);
}

void Canvas::track(const QSinglePointEvent& event) {
    mouse_ = {event.position().x(), event.position().y()};
    modifiers_ = event.modifiers();
    hasMouse_ = true;
}

void Canvas::followPointer() {
    if (shown().play) {
        shown().play->dragTo(pointer());
        shown().play->moveMouse(pointer());
    } else {
        shown().tools.move(pointer());
    }
    update();
}

void Canvas::pressLeft(bool isDouble) {
    if (const auto& play = shown().play) {
        if (play->readsMouse() && !pointer().ctrl) {
            return;
        }
        selectInRun();
    } else if (pick_) {
        const Id target = pickTarget();
        std::exchange(pick_, std::nullopt)->chosen(target);
    } else {
        const auto run = robotRunAtPointer();
        pressedRun_ = run ? std::optional(std::pair(mouse_, run->first)) : std::nullopt;
        (shown().tools.*(isDouble ? &ToolBox::doubleClick : &ToolBox::press))(pointer());
        edgeScrolling_.start();
        const Element* chosen = workspace_.world().find(shown().document.selection().single());
        if (isDouble && !shown().tools.isBusy() && chosen != nullptr && chosen->is<Sprite>() &&
            !chosen->as<Sprite>().text.empty()) {
            emit textEditWanted();
        }
    }
}

void Canvas::selectInRun() {
    Playtest& play = *shown().play;
    const Pointer now = pointer();
    Ids items = workspace_.runs.isPlayingElsewhere() ? Ids() : play.itemsAt(now);
    std::erase_if(items, [&](Id id) { return !workspace_.world().contains(id); });
    Selection selection{shown().document.selection().ids};
    if (!now.shift) {
        play.grab(now);
        // Another click reaches what lies under.
        const auto present = std::ranges::find(items, selection.single());
        const auto next = present != items.end() && present + 1 != items.end() ? present + 1 : items.begin();
        selection.ids = items.empty() ? IdSet() : IdSet{*next};
    } else if (!items.empty() && selection.ids.erase(items.front()) == 0) {
        selection.ids.insert(items.front());
    }
    shown().document.select(std::move(selection));
}

bool Canvas::picksTilesByRightButton() const {
    const Options& options = workspace_.options();
    return options.tool == "Tiles" && options.tileMode != TileMode::Select && !shown().play && !pick_ &&
           !shown().tools.isBusy();
}

void Canvas::pressRight(QPoint globalPlace) {
    if (pick_ || shown().tools.isBusy()) {
        shown().tools.settle();
        cancel();
        return;
    }
    Document& document = shown().document;
    const Ids targets = targetsAt(shown().tools.context(), pointer(), document.selection().inside);
    if (!targets.empty() &&
        std::ranges::none_of(targets, [&](Id id) { return document.selection().ids.contains(id); })) {
        document.select(Grouping(document.world(), document.selection()).wholeOf(targets.front()));
    }
    menuPoint_ = mouse_;
    emit menuWanted(globalPlace);
}

void Canvas::noteModifiers(const QKeyEvent& event) {
    // A modifier's own key event may carry the state from before it.
    constexpr std::array<std::pair<int, Qt::KeyboardModifier>, 3> keys{
        {{Qt::Key_Shift, Qt::ShiftModifier},
         {Qt::Key_Control, Qt::ControlModifier},
         {Qt::Key_Alt, Qt::AltModifier}}};
    const Qt::KeyboardModifiers before = std::exchange(modifiers_, event.modifiers());
    for (const auto& [key, modifier] : keys) {
        if (event.key() == key) {
            modifiers_.setFlag(modifier, event.type() == QEvent::KeyPress);
        }
    }
    if (modifiers_ != before) {
        followPointer();
    }
    update();
}

void Canvas::scrollAtEdges() {
    constexpr double fastest = 24;
    const auto beyond = [&](double at, double extent) {
        return std::clamp((at - std::clamp(at, 0.0, extent)) / 4, -fastest, fastest);
    };
    const Vec2 push{beyond(mouse_.x, size().x), beyond(mouse_.y, size().y)};
    if (push != Vec2{} && shown().tools.isBusy()) {
        View panned = view();
        panned.panBy(-push);
        setView(panned);
        followPointer();
    }
}

} // namespace orb

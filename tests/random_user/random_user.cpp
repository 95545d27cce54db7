#include "tests/random_user/random_user.h"

#include "engine/model/placement.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QPointer>

namespace orb::test {

namespace {

constexpr std::size_t mostElements = 300;

constexpr std::array texts{"0",
                           "1",
                           "-1",
                           "3",
                           "45",
                           "0.001",
                           "1e7",
                           "-1e30",
                           "nan",
                           "1/0",
                           "64*3",
                           "",
                           "Body",
                           "<b>&amp;\"",
                           "]]>",
                           "a/b",
                           "--",
                           "//Body",
                           "//*[@ID]",
                           "print(1)",
                           "selection:clone()",
                           "self:release()"};

constexpr std::array scripts{"selection:release()", "selection:clone()", "selection:moveTo(0, 0, 1)",
                             "orb.find('whole'):applyImpulse(orb.vec(9000, 0))",
                             "orb.loadWorld('a.world.xml')"};

constexpr std::array keys{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Tab,  Qt::Key_Space,
                          Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down, Qt::Key_F2};

QWidget* topPopup() {
    return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                        : QApplication::activeModalWidget();
}

} // namespace

RandomUser::RandomUser(unsigned seed) : chance_(seed), habits_(habitsOf(seed)) {
    window.resize(1000, 700);
    for (std::size_t& command : favouriteCommands_) {
        command = chance_.below(window.shell().commands.entries().size());
    }
    favouriteDock_ = chance_.among(window.findChildren<QDockWidget*>());
    answerDialog();
}

/// One builds, one keeps changing their mind, and one tunes a running level.
RandomUser::Habits RandomUser::habitsOf(unsigned seed) {
    constexpr std::array<Habits, 3> all{{
        {.startsRun = 150,
         .stopsRun = 12,
         .undoes = 15,
         .interruptsDrag = 20,
         .closesPopup = 4,
         .usesInspector = 20},
        {.startsRun = 30,
         .stopsRun = 60,
         .undoes = 7,
         .interruptsDrag = 3,
         .closesPopup = 8,
         .usesInspector = 8},
        {.startsRun = 20,
         .stopsRun = 80,
         .undoes = 20,
         .interruptsDrag = 6,
         .closesPopup = 8,
         .usesInspector = 2},
    }};
    return all[seed % all.size()];
}

void RandomUser::act() {
    if (world().size() > mostElements) {
        workspace.stop();
        trigger("undo");
    } else if (chance_.oneIn(workspace.isPlaying() ? habits_.stopsRun : habits_.startsRun)) {
        trigger("play");
    } else if (workspace.isPlaying() && chance_.oneIn(8)) {
        useRun();
    } else if (chance_.oneIn(habits_.undoes)) {
        trigger(chance_.oneIn(3) ? "redo" : "undo");
    } else if (chance_.oneIn(habits_.usesInspector)) {
        useInspector();
    } else if (chance_.oneIn(3)) {
        useCanvas();
    } else if (chance_.oneIn(2)) {
        runCommand();
    } else if (chance_.oneIn(2)) {
        useFavouriteDock();
    } else {
        useWidgetOf(window);
    }
    settle();
    // Another tab can hold a built-in file, which is not the test's to change.
    while (workspace.worlds().size() > 1) {
        workspace.close(1);
    }
}

/// Actions come too fast for a run to get far from the document by itself.
void RandomUser::useRun() {
    if (chance_.oneIn(2)) {
        workspace.evaluate(chance_.among(scripts));
    } else if (chance_.oneIn(3)) {
        workspace.steer([&](Playtest& play) { play.skip(-static_cast<int>(chance_.below(60))); });
    } else {
        for (std::size_t steps = chance_.below(60); steps > 0 && workspace.isPlaying(); --steps) {
            workspace.stepOnce();
        }
    }
}

void RandomUser::useInspector() {
    if (chance_.oneIn(6)) {
        selectAnything();
    } else {
        useWidgetOf(*window.findChild<QDockWidget*>("Inspector")->widget());
    }
}

/// As the Outline allows: parts of different Bodies, with or without what holds them.
void RandomUser::selectAnything() {
    workspace.current().tools.settle();
    Ids ids{anyElement()};
    while (chance_.oneIn(3)) {
        ids.push_back(anyElement());
    }
    workspace.document().select(ids);
}

void RandomUser::useFavouriteDock() {
    favouriteDock_->show();
    useWidgetOf(*favouriteDock_);
}

void RandomUser::useCanvas() {
    canvas().setFocus();
    if (chance_.oneIn(6)) {
        QTest::keyClick(&canvas(), chance_.among(keys));
    } else {
        const QPoint from = anyPointInWorld();
        useMouse(&canvas(), from, anyPointInWorld());
    }
}

void RandomUser::runCommand() {
    const auto& entries = window.shell().commands.entries();
    const CommandSet::Entry& entry =
        entries[chance_.oneIn(2) ? chance_.among(favouriteCommands_) : chance_.below(entries.size())];
    if (entry.menu == "File" || entry.command.id == "welcome" || !entry.action->isEnabled()) {
        return;
    }
    if (QMenu* submenu = entry.action->menu()) {
        submenu->popup({});
    } else {
        entry.action->trigger();
    }
}

void RandomUser::useWidgetOf(QWidget& top) {
    const auto* tabs = window.findChild<QWidget*>("tabRow");
    QList<QWidget*> widgets = top.findChildren<QWidget*>() << &top;
    widgets.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() ||
               widget == window.menuBar() || widget == &window || widget->inherits("QDockWidget") ||
               tabs->isAncestorOf(widget);
    });
    if (widgets.empty()) {
        return;
    }
    const QPointer<QWidget> widget = widgets[static_cast<qsizetype>(chance_.below(widgets.size()))];
    if (widget->focusPolicy() != Qt::NoFocus && chance_.oneIn(2)) {
        useKeys(widget);
    } else {
        const QPoint from = anyPointIn(*widget);
        useMouse(widget, from, anyPointIn(*widget));
    }
}

/// Any event may delete the widget.
void RandomUser::useMouse(const QPointer<QWidget>& widget, QPoint from, QPoint to) {
    const Qt::MouseButton button = chance_.oneIn(20) ? Qt::RightButton : Qt::LeftButton;
    const Qt::KeyboardModifiers modifiers =
        chance_.oneIn(4) ? chance_.among(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
                         : Qt::NoModifier;
    const auto send = [&](QEvent::Type type, QPoint at) {
        if (widget) {
            QMouseEvent event(type, at, widget->mapToGlobal(at),
                              type == QEvent::MouseMove ? Qt::NoButton : button,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : button, modifiers);
            QApplication::sendEvent(widget, &event);
        }
    };
    send(QEvent::MouseButtonPress, from);
    if (chance_.oneIn(2)) {
        send(QEvent::MouseMove, (from + to) / 2);
        if (chance_.oneIn(habits_.interruptsDrag) && topPopup() == nullptr) {
            runCommand();
        }
        send(QEvent::MouseMove, to);
        from = to;
    } else if (chance_.oneIn(4)) {
        send(QEvent::MouseButtonRelease, from);
        send(QEvent::MouseButtonDblClick, from);
    }
    send(QEvent::MouseButtonRelease, from);
}

void RandomUser::useKeys(const QPointer<QWidget>& widget) {
    const auto send = [&](int key, const QString& text) {
        if (widget) {
            QKeyEvent event(QEvent::KeyPress, key, {}, text);
            QApplication::sendEvent(widget, &event);
        }
    };
    widget->setFocus();
    if (auto* field = qobject_cast<QLineEdit*>(widget)) {
        field->selectAll();
    }
    send(Qt::Key_unknown, chance_.among(texts));
    send(chance_.oneIn(2) ? Qt::Key_Return : chance_.among(keys), {});
}

/// It runs in every turn of every event loop, so that it reaches dialogs within dialogs.
void RandomUser::answerDialog() {
    QTimer::singleShot(1, &alive_, [this] { answerDialog(); });
    if (QWidget* popup = topPopup()) {
        // Those that reach the File menu or the disk are only opened.
        if (popup->inherits("QFileDialog") || popup->objectName() == "palette" ||
            chance_.oneIn(habits_.closesPopup)) {
            popup->close();
        } else {
            useWidgetOf(*popup);
        }
    }
}

QPoint RandomUser::anyPointIn(const QWidget& widget) {
    const auto x = static_cast<int>(chance_.below(widget.width()));
    return {x, static_cast<int>(chance_.below(widget.height()))};
}

Id RandomUser::anyElement() {
    const auto index = static_cast<std::ptrdiff_t>(chance_.below(world().size()));
    return (*std::next(world().elements().begin(), index))->id;
}

QPoint RandomUser::anyPointInWorld() {
    const Vec2 origin = frameOf(world(), anyElement()).origin;
    const Vec2 at = canvas().toCanvas()(origin) + chance_.in({-6, -6, 6, 6});
    const QPointF near(at.x, at.y);
    return QRectF(canvas().rect()).contains(near) && !chance_.oneIn(3) ? near.toPoint()
                                                                       : anyPointIn(canvas());
}

} // namespace orb::test

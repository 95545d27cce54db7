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

constexpr std::array keys{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Tab,  Qt::Key_Space,
                          Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down, Qt::Key_F2};

QWidget* topPopup() {
    return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                        : QApplication::activeModalWidget();
}

} // namespace

RandomUser::RandomUser(unsigned seed) : chance_(seed) {
    window.resize(1000, 700);
    answerDialog();
}

void RandomUser::act() {
    if (world().size() > mostElements) {
        workspace.stop();
        trigger("undo");
    } else if (chance_.oneIn(workspace.isPlaying() ? 12 : 150)) {
        trigger("play");
    } else if (chance_.oneIn(15)) {
        trigger(chance_.oneIn(3) ? "redo" : "undo");
    } else if (chance_.oneIn(3)) {
        useCanvas();
    } else if (chance_.oneIn(2)) {
        runCommand();
    } else {
        useWidgetOf(window);
    }
    settle();
    // Another tab can hold a built-in file, which is not the test's to change.
    while (workspace.worlds().size() > 1) {
        workspace.close(1);
    }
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
    const CommandSet::Entry& entry = entries[chance_.below(entries.size())];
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
        if (chance_.oneIn(20) && topPopup() == nullptr) {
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
        if (popup->inherits("QFileDialog") || popup->objectName() == "palette" || chance_.oneIn(4)) {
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

QPoint RandomUser::anyPointInWorld() {
    const auto index = static_cast<std::ptrdiff_t>(chance_.below(world().size()));
    const Id id = (*std::next(world().elements().begin(), index))->id;
    const Vec2 at = canvas().toCanvas()(frameOf(world(), id).origin) + chance_.in({-6, -6, 6, 6});
    const QPointF near(at.x, at.y);
    return QRectF(canvas().rect()).contains(near) && !chance_.oneIn(3) ? near.toPoint()
                                                                       : anyPointIn(canvas());
}

} // namespace orb::test

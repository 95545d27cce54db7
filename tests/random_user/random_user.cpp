#include "tests/random_user/random_user.h"

#include "engine/model/placement/placement.h"

#include <QFileDialog>
#include <QMenuBar>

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

constexpr std::array fileNames{"a.world.xml", "b.world.xml", "c.prefab.xml", "d.layer.xml",
                               "e.lua",       "game",        "project"};

constexpr std::array fileCommands{"new",   "open",        "recent",  "samples",  "import",  "newProject",
                                  "save",  "saveAs",      "export",  "exportTo", "nextTab", "previousTab",
                                  "close", "openProject", "nextTab", "save",     "quit"};

} // namespace

RandomUser::RandomUser(ScriptedEditor& driven, unsigned seed, std::ostream& log)
    : driven_(driven), editor_(driven.editor), log_(log), chance_(seed), habits_(habitsOf(seed)) {
    for (std::size_t& command : favouriteCommands_) {
        command = chance_.below(editor_.window.shell().commands.entries().size());
    }
    favouriteDock_ = chance_.among(editor_.window.findChildren<QDockWidget*>());
}

/// One builds, one keeps changing their mind, and one tunes a running level.
RandomUser::Habits RandomUser::habitsOf(unsigned seed) {
    constexpr std::array<Habits, 3> all{{
        {.startsRun = 150,
         .stopsRun = 12,
         .undoes = 15,
         .interruptsDrag = 20,
         .closesPopup = 4,
         .usesInspector = 20,
         .usesFiles = 40},
        {.startsRun = 30,
         .stopsRun = 60,
         .undoes = 7,
         .interruptsDrag = 3,
         .closesPopup = 6,
         .usesInspector = 8,
         .usesFiles = 12},
        {.startsRun = 20,
         .stopsRun = 80,
         .undoes = 20,
         .interruptsDrag = 6,
         .closesPopup = 6,
         .usesInspector = 2,
         .usesFiles = 60},
    }};
    return all[seed % all.size()];
}

void RandomUser::act() {
    if (QWidget* popup = topPopup()) {
        usePopup(*popup);
    } else if (editor_.workspace.jobs.isBusy() && chance_.oneIn(4)) {
        perform("wait 450");
        pressKey(Qt::Key_Escape);
    } else {
        useMainWindow();
    }
    perform(fmt::format("wait {}", chance_.among(std::array{0, 10, 40, 300})));
    perform("check " + driven_.digest());
}

/// Results mostly come before the next input, as they do when the work is quick.
void RandomUser::perform(const std::string& line) {
    log_ << line << std::endl; // NOLINT(performance-avoid-endl): a crash must not lose it.
    driven_.perform(line);
    if (!line.starts_with("check") &&
        !chance_.oneIn(line == "deliver" && !editor_.workspace.jobs.isBusy() ? 1 : 5)) {
        perform("deliver");
    }
}

void RandomUser::useMainWindow() {
    const bool isPlaying = editor_.workspace.isPlaying();
    if (editor_.world().size() > mostElements && editor_.workspace.document().history().canUndo()) {
        runCommand(isPlaying ? "play" : "undo");
    } else if (chance_.oneIn(isPlaying ? habits_.stopsRun : habits_.startsRun)) {
        runCommand("play");
    } else if (isPlaying && chance_.oneIn(8)) {
        useRun();
    } else if (chance_.oneIn(habits_.undoes)) {
        runCommand(chance_.oneIn(3) ? "redo" : "undo");
    } else if (chance_.oneIn(habits_.usesFiles)) {
        useFiles();
    } else if (chance_.oneIn(habits_.usesInspector)) {
        chance_.oneIn(5) ? selectAnything()
                         : useWidgetOf(*editor_.window.findChild<QDockWidget*>("Inspector")->widget());
    } else if (chance_.oneIn(3)) {
        useCanvas();
    } else if (chance_.oneIn(2)) {
        runAnyCommand();
    } else if (chance_.oneIn(2)) {
        perform("dock " + favouriteDock_->windowTitle().toStdString());
        useWidgetOf(*favouriteDock_->widget());
    } else {
        useWidgetOf(*chance_.among(driven_.windows()));
    }
}

void RandomUser::usePopup(QWidget& popup) {
    if (chance_.oneIn(15)) {
        perform(fmt::format("rewrite {}", chance_.below(1000)));
    } else if (qobject_cast<QFileDialog*>(&popup) != nullptr) {
        // Its own widgets could rename or delete any file.
        perform(fmt::format("choose {}", chance_.among(fileNames)));
    } else if (chance_.oneIn(habits_.closesPopup)) {
        pressKey(Qt::Key_Escape);
    } else {
        useWidgetOf(popup);
    }
}

void RandomUser::useRun() {
    if (chance_.oneIn(2)) {
        perform(fmt::format("lua {}", chance_.among(scripts)));
    } else if (chance_.oneIn(3)) {
        runCommand(chance_.oneIn(4) ? "rewind" : "stepBack");
    } else {
        for (std::size_t frames = chance_.below(20); frames > 0; --frames) {
            perform("wait 50");
        }
    }
}

void RandomUser::useFiles() {
    constexpr std::size_t mostTabs = 4;
    if (editor_.workspace.tabs.all().size() > mostTabs) {
        runCommand("close");
    } else if (chance_.oneIn(8)) {
        perform(fmt::format("rewrite {}", chance_.below(1000)));
    } else if (chance_.oneIn(4)) {
        useWidgetOf(*editor_.window.findChild<QWidget*>("tabRow"));
    } else {
        runCommand(chance_.among(fileCommands));
    }
}

void RandomUser::useCanvas() {
    const Canvas& canvas = editor_.canvas();
    const QPoint from = anyPointInWorld();
    if (chance_.oneIn(6)) {
        const Qt::Key key = chance_.among(keys);
        pressKey(key, anyModifiers());
    } else if (chance_.oneIn(20)) {
        const QPoint at = canvas.mapTo(&editor_.window, from);
        perform(fmt::format("wheel 0 {} {} {}", chance_.oneIn(2) ? 120 : -120, at.x(), at.y()));
    } else {
        useMouse(canvas, from, anyPointInWorld());
    }
}

void RandomUser::selectAnything() {
    std::string line = "select";
    do {
        line += fmt::format(" {}", toInt(anyElement()));
    } while (chance_.oneIn(3));
    perform(line);
}

void RandomUser::runAnyCommand() {
    const auto& entries = editor_.window.shell().commands.entries();
    runCommand(entries[chance_.oneIn(2) ? chance_.among(favouriteCommands_) : chance_.below(entries.size())]
                   .command.id);
}

/// By its key if it has one, and else through its menu.
void RandomUser::runCommand(const QString& id) {
    QAction* action = editor_.window.shell().commands.action(id);
    if (!action->shortcut().isEmpty() && !chance_.oneIn(10)) {
        pressKey(action->shortcut()[0].key(), action->shortcut()[0].keyboardModifiers());
        return;
    }
    const QMenuBar& bar = *editor_.window.menuBar();
    for (QAction* title : bar.actions()) {
        if (const QMenu& menu = *title->menu(); menu.actions().contains(action)) {
            click(bar, bar.actionGeometry(title).center());
            if (menu.isVisible()) {
                click(menu, menu.actionGeometry(action).center());
            }
        }
    }
}

void RandomUser::useWidgetOf(QWidget& top) {
    QList<QWidget*> widgets = top.findChildren<QWidget*>() << &top;
    // A drag of a dock or of a file would wait for the window system, in an event loop of its own.
    widgets.removeIf([&](const QWidget* widget) {
        return widget->window() != top.window() || widget->visibleRegion().isEmpty() ||
               !widget->isEnabled() || widget == &editor_.window || widget->inherits("QDockWidget") ||
               widget->objectName() == "dockTitle";
    });
    if (widgets.empty()) {
        return;
    }
    const QPointer<QWidget> widget = chance_.among(widgets);
    const QPoint from = anyPointIn(*widget);
    if (widget->focusPolicy() == Qt::NoFocus || chance_.oneIn(2)) {
        useMouse(*widget, from, anyPointIn(*widget));
        return;
    }
    click(*widget, from);
    if (qobject_cast<QLineEdit*>(widget) != nullptr) {
        pressKey(Qt::Key_A, Qt::ControlModifier);
    }
    if (qobject_cast<QFileDialog*>(topPopup()) == nullptr) {
        perform(fmt::format("type {} {}", keyWindow(), chance_.among(texts)));
        pressKey(chance_.oneIn(2) ? Qt::Key_Return : chance_.among(keys));
    }
}

void RandomUser::useMouse(const QWidget& widget, QPoint from, QPoint to) {
    const QPointer<QWidget> window = widget.window();
    const QPoint origin = widget.mapTo(window, QPoint());
    const Qt::MouseButton button = chance_.oneIn(20) ? Qt::RightButton : Qt::LeftButton;
    Qt::KeyboardModifiers modifiers = anyModifiers();
    // Any event may close the window. The rest then goes to the main one, as a real release goes somewhere.
    const auto send = [&](QTest::MouseAction action, QPoint at) {
        perform(fmt::format("mouse {} {} {} {} {} {}",
                            std::max<qsizetype>(driven_.windows().indexOf(window), 0),
                            static_cast<int>(action), static_cast<int>(button), modifiers.toInt(),
                            (origin + at).x(), (origin + at).y()));
    };
    send(QTest::MouseMove, from);
    if (chance_.oneIn(8)) {
        send(QTest::MouseDClick, from);
        return;
    }
    send(QTest::MousePress, from);
    if (chance_.oneIn(2)) {
        send(QTest::MouseMove, (from + to) / 2);
        if (chance_.oneIn(habits_.interruptsDrag) && topPopup() == nullptr) {
            chance_.oneIn(3) ? pressKey(Qt::Key_Escape) : runAnyCommand();
        }
        modifiers = chance_.oneIn(6) ? anyModifiers() : modifiers;
        send(QTest::MouseMove, to);
        from = to;
    }
    send(QTest::MouseRelease, from);
}

void RandomUser::click(const QWidget& widget, QPoint at) {
    const QPoint place = widget.mapTo(widget.window(), at);
    const QPointer<QWidget> window = widget.window();
    for (const QTest::MouseAction action : {QTest::MouseMove, QTest::MouseClick}) {
        if (const qsizetype index = driven_.windows().indexOf(window); index >= 0) {
            perform(fmt::format("mouse {} {} {} 0 {} {}", index, static_cast<int>(action),
                                static_cast<int>(Qt::LeftButton), place.x(), place.y()));
        }
    }
}

void RandomUser::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (qobject_cast<QFileDialog*>(topPopup()) == nullptr) {
        perform(fmt::format("key {} {} {}", keyWindow(), static_cast<int>(key), modifiers.toInt()));
    }
}

qsizetype RandomUser::keyWindow() const {
    return std::max<qsizetype>(
        driven_.windows().indexOf(topPopup() != nullptr ? topPopup() : QApplication::activeWindow()), 0);
}

Qt::KeyboardModifiers RandomUser::anyModifiers() {
    Qt::KeyboardModifiers held;
    for (const Qt::KeyboardModifier modifier : {Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}) {
        held.setFlag(modifier, chance_.oneIn(8));
    }
    return held;
}

QPoint RandomUser::anyPointIn(const QWidget& widget) {
    const QRect shown = widget.visibleRegion().boundingRect();
    const auto x = static_cast<int>(chance_.below(std::max(shown.width(), 1)));
    return shown.topLeft() + QPoint(x, static_cast<int>(chance_.below(std::max(shown.height(), 1))));
}

Id RandomUser::anyElement() {
    const auto elements = editor_.world().elements();
    return (*std::next(elements.begin(), static_cast<std::ptrdiff_t>(chance_.below(editor_.world().size()))))
        ->id;
}

QPoint RandomUser::anyPointInWorld() {
    const Canvas& canvas = editor_.canvas();
    const Vec2 origin = frameOf(editor_.world(), anyElement()).origin;
    const Vec2 at = canvas.toCanvas()(origin) + chance_.in({-6, -6, 6, 6});
    const QPointF near(at.x, at.y);
    return QRectF(canvas.rect()).contains(near) && !chance_.oneIn(3) ? near.toPoint() : anyPointIn(canvas);
}

} // namespace orb::test

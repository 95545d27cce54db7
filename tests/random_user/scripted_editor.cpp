#include "tests/random_user/scripted_editor.h"

#include "tests/random_user/frozen_clock.h"

#include <QAbstractEventDispatcher>
#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QRegularExpression>
#include <QThread>

#include <sstream>

namespace orb::test {

namespace {

template <class Type>
Type readFrom(std::istream& words) {
    Type value{};
    words >> value;
    return value;
}

std::string restOf(std::istream& words) {
    std::string text;
    std::getline(words.ignore(), text);
    return text;
}

} // namespace

QWidget* topPopup() {
    return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                        : QApplication::activeModalWidget();
}

ScriptedEditor::CleanStart::CleanStart() {
    qputenv("XDG_DATA_HOME", (home / "data").string().c_str());
    QApplication::clipboard()->clear();
    applyTheme(true);
    alignClock();
}

ScriptedEditor::ScriptedEditor(unsigned seed) {
    Workspace& workspace = editor.workspace;
    editor.window.setGeometry(0, 0, 1000, 700);
    workspace.changeOptions([](Options& options) { options.thresholds = {2, 10, 10}; });
    workspace.jobs.patience = seed % 2 == 0 ? std::chrono::milliseconds(0) : windowPatience;
    connect(&workspace.files, &ProjectFiles::assetMoved, this, [this] { hasUsedFiles_ = true; });
    // The test starts no event loop, so any is a nested one. With the clock frozen, it would never end.
    connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, this, [] {
        if (QThread::currentThread()->loopLevel() > 0) {
            std::abort();
        }
    });
    qApp->installEventFilter(this);
    comeToRest();
}

void ScriptedEditor::perform(const std::string& line) {
    Workspace& workspace = editor.workspace;
    std::istringstream words(line);
    const auto verb = readFrom<std::string>(words);
    if (verb == "check") {
        REQUIRE(digest() == restOf(words));
        return;
    }
    if (verb == "wait") {
        advanceClock(std::chrono::milliseconds(readFrom<int>(words)));
    } else if (verb == "deliver") {
        workspace.jobs.deliverEnded();
    } else if (verb == "choose") {
        choose(restOf(words));
    } else if (verb == "lua") {
        workspace.runs.evaluate(restOf(words));
    } else if (verb == "dock") {
        editor.window.shell().panels.showPanel(toQString(restOf(words)));
    } else if (verb == "rewrite") {
        World changed = worldOfEveryType();
        changed.settings.name = restOf(words);
        editor.folder.write("a.world.xml", writeWorld(changed));
    } else if (verb == "select") {
        Ids ids;
        std::transform(std::istream_iterator<int>(words), {}, std::back_inserter(ids),
                       [](int id) { return Id{id}; });
        workspace.current().tools.settle();
        workspace.document().select(ids);
    } else {
        performInput(verb, words);
    }
    editor.window.show(); // In case it has quit.
    settle();
}

void ScriptedEditor::performInput(const std::string& verb, std::istream& rest) const {
    QWindow* window = windows().at(readFrom<int>(rest))->windowHandle();
    if (verb == "type") {
        const QPointer alive(window);
        for (const char letter : restOf(rest)) {
            if (alive) {
                QTest::keyClick(window, letter);
            }
        }
        return;
    }
    const std::vector<int> numbers(std::istream_iterator<int>(rest), {});
    if (verb == "key") {
        QTest::keyClick(window, static_cast<Qt::Key>(numbers.at(0)),
                        Qt::KeyboardModifiers::fromInt(numbers.at(1)));
    } else if (verb == "wheel") {
        const QPoint at(numbers.at(1), numbers.at(2));
        QWheelEvent event(at, window->mapToGlobal(at), {}, {0, numbers.at(0)}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(window, &event);
    } else {
        REQUIRE(verb == "mouse");
        QTest::mouseEvent(static_cast<QTest::MouseAction>(numbers.at(0)), window,
                          static_cast<Qt::MouseButton>(numbers.at(1)),
                          Qt::KeyboardModifiers::fromInt(numbers.at(2)), {numbers.at(3), numbers.at(4)});
    }
}

std::string ScriptedEditor::digest() const {
    const Workspace& workspace = editor.workspace;
    const auto& play = workspace.current().play;
    // A path from one scratch folder into another has a name that differs in each run.
    static const QRegularExpression scratchName("orbsmith-test-[0-9a-f]{8}");
    const QString xml = toQString(writeWorld(workspace.world())).remove(scratchName);
    return fmt::format("tab {} of {}, world {:x}, step {}, {} selected, run {}, {} windows{}",
                       workspace.tabs.currentIndex() + 1, workspace.tabs.all().size(),
                       fingerprintOf(xml.toStdString()), workspace.document().history().index(),
                       workspace.document().selection().ids.size(), play ? play->timeline()->position() : -1,
                       windows().size(), workspace.jobs.isBusy() ? ", busy" : "");
}

QList<QWidget*> ScriptedEditor::windows() const {
    QList<QWidget*> open = editor.window.findChildren<QWidget*>();
    open.removeIf([](const QWidget* widget) {
        return !widget->isWindow() || !widget->isVisible() || widget->windowType() == Qt::ToolTip;
    });
    open.prepend(const_cast<MainWindow*>(&editor.window));
    return open;
}

void ScriptedEditor::comeToRest() {
    Workspace& workspace = editor.workspace;
    do {
        if (QWidget* popup = topPopup()) {
            // `close` would let a dialog with unsaved work ask, and so stay for ever.
            auto* dialog = qobject_cast<QDialog*>(popup);
            if (!popup->close() && dialog != nullptr) {
                dialog->QDialog::done(QDialog::Rejected);
            }
        }
        workspace.jobs.finishAll();
        editor.canvas().setFocus();
        workspace.runs.stop();
        workspace.current().tools.cancel();
        workspace.document().interrupt();
        settle();
    } while (topPopup() != nullptr || workspace.jobs.isBusy() || workspace.isPlaying() ||
             workspace.document().isMidEdit());
}

bool ScriptedEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &editor.workspace.jobs) {
        return event->type() == QEvent::MetaCall; // Results wait for a `deliver`.
    }
    // These would start other programs.
    const auto* button = event->isInputEvent() ? qobject_cast<QPushButton*>(watched) : nullptr;
    static const QRegularExpression startsProgram("^(Run|Open in Browser|Show Folder|&Build the Player)");
    return button != nullptr && button->text().contains(startsProgram);
}

void ScriptedEditor::choose(const std::string& name) {
    auto* dialog = qobject_cast<QFileDialog*>(topPopup());
    REQUIRE(dialog != nullptr);
    const fs::path file = editor.folder / name;
    const bool mustExist = dialog->acceptMode() == QFileDialog::AcceptOpen;
    hasUsedFiles_ = true;
    dialog->selectFile(toQString(file.string()));
    static_cast<QDialog*>(dialog)->done(mustExist && !fs::exists(file) ? QDialog::Rejected
                                                                       : QDialog::Accepted);
}

void ScriptedEditor::settle() const {
    // The wait takes no lock, so ThreadSanitizer still sees the workers as running beside what comes next.
    for (int round = 0; round < 3; ++round) {
        while (editor.workspace.jobs.isWorking()) {
            std::this_thread::yield();
        }
        Editor::settle();
    }
    while (editor.workspace.jobs.isWorking()) {
        std::this_thread::yield();
    }
}

} // namespace orb::test

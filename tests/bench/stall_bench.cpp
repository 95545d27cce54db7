// Does everything that the menus offer, and more, to all of a large level. For each it prints how long the
// work took, and the longest that the window went without looking at its events. Arguments name the steps to
// run.
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/main_window.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "tests/bench/levels.h"

#include <QAbstractEventDispatcher>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace orb {

namespace {

constexpr int elements = 100'000;

class StallBench : public QObject {
public:
    explicit StallBench(QStringList wanted) : wanted_(std::move(wanted)) {
        writeFile(file_, levelOf(elements), Replacing::anything());
        workspace_.jobs.patience = windowPatience;
        window_.resize(1600, 900);
        window_.show();
        connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, this,
                [this] { longestHold_ = std::max(longestHold_, sinceAwake_.restart()); });
        connect(&answering_, &QTimer::timeout, this, &StallBench::answerDialog);
        answering_.start(50);
    }

    void run() {
        fmt::print("{:<24}{:>10}{:>10}\n", "ms", "work", "held");
        time("open", [&] { workspace_.files.open({file_}); });
        for (const CommandSet::Entry& entry : window_.shell().commands.entries()) {
            if (entry.menu != "File" && entry.menu != "Help" && entry.command.run) {
                tryOnAll(entry.command.id, [&] { entry.action->trigger(); });
            }
        }
        tryOnAll("drag", [&] { dragAll(); });
        tryOnAll("inspector", [&] { typeInInspector(); });
        tryOnAll("console", [&] { workspace_.runs.evaluate("selection.Name = 'a'"); });
        tryOnAll("save", [&] { trigger("save"); });
        tryOnAll("reload", [&] {
            writeFile(file_, levelOf(elements + 10), Replacing::anything());
            sinceAwake_.start();
            workspace_.files.reloadAssets();
        });
        tryOnAll("live change",
                 [&] { workspace_.runs.setPaused(true).then(*this, [this] { typeInInspector(); }); });
    }

private:
    void trigger(const QString& id) { window_.shell().commands.action(id)->trigger(); }

    /// Puts everything back afterwards.
    void tryOnAll(const QString& name, const std::function<void()>& step) {
        if (!wanted_.empty() && !wanted_.contains(name)) {
            return;
        }
        const Options options = workspace_.options();
        trigger("selectAll");
        canvas_.fitAll();
        waitForQuiet();
        time(name, step);
        if (workspace_.isPlaying()) {
            time("  stop", [&] { workspace_.runs.stop(); });
        }
        if (History& history = workspace_.document().history(); history.canUndo()) {
            time("  undo", [&] { workspace_.document().undo(); });
            history.clear();
        }
        canvas_.cancel();
        workspace_.changeOptions([&](Options& changed) { changed = options; });
    }

    void dragAll() {
        const Vec2 start = canvas_.toCanvas()({0, 4000});
        const QPoint from = QPointF(start.x, start.y).toPoint();
        QTest::mousePress(&canvas_, Qt::LeftButton, {}, from);
        for (int step = 1; step <= 5; ++step) {
            QTest::mouseMove(&canvas_, from + QPoint(10 * step, 0));
            QCoreApplication::processEvents();
        }
        QTest::mouseRelease(&canvas_, Qt::LeftButton, {}, from + QPoint(50, 0));
    }

    void typeInInspector() {
        for (QLineEdit* field : window_.findChild<QWidget*>("sections")->findChildren<QLineEdit*>()) {
            if (field->accessibleName().startsWith("Rotation")) {
                field->setFocus();
                QTest::keyClicks(field, "30\r");
                return;
            }
        }
    }

    static void answerDialog() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            if (dialog->objectName() == "preview") {
                dialog->accept();
            }
            dialog->reject();
        }
    }

    /// Long enough for the work that follows a pause.
    static void waitForQuiet() { QTest::qWait(1200); }

    void time(const QString& name, const std::function<void()>& step) {
        QElapsedTimer whole;
        whole.start();
        sinceAwake_.start();
        longestHold_ = 0;
        step();
        do {
            QTest::qWait(1);
        } while (workspace_.jobs.isBusy() || QApplication::activeModalWidget() != nullptr);
        const qint64 work = whole.elapsed();
        waitForQuiet();
        fmt::print("{:<24}{:>10}{:>10}\n", name.toStdString(), work, longestHold_);
        std::fflush(stdout);
    }

    QStringList wanted_;
    QTemporaryDir folder_;
    fs::path file_ = toPath(folder_.filePath("big.world.xml"));
    QSettings settings_{folder_.filePath("settings.ini"), QSettings::IniFormat};
    Workspace workspace_;
    MainWindow window_{workspace_, settings_};
    Canvas& canvas_ = window_.shell().canvas;
    QTimer answering_;
    QElapsedTimer sinceAwake_;
    qint64 longestHold_ = 0; ///< ms
};

} // namespace

} // namespace orb

int main(int count, char** words) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, words);
    orb::applyTheme(true);
    orb::StallBench(QApplication::arguments().mid(1)).run();
}

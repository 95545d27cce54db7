// Times each step in the whole window, from the input to the repainted picture, in levels of three sizes.
// Given a number of Elements, it runs that size once, for a profiler.
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/main_window.h"
#include "editor/ui/theme/theme.h"
#include "tests/bench/levels.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace orb {

namespace {

/// Each step's name, and its milliseconds.
using Timings = std::vector<std::pair<std::string, double>>;

constexpr std::size_t rounds = 5;

class Bench {
public:
    explicit Bench(int elements) : pause_(700 + elements / 150) {
        writeFile(file_, levelOf(elements), Replacing::anything());
        window_.resize(1600, 900);
        window_.show();
    }

    Timings run() {
        time("open", [&] { workspace_.files.open({file_}); });
        handleOne();
        key("fit all", Qt::Key_Home);
        time("pan, all in view", [&] {
            QTest::mousePress(&canvas_, Qt::MiddleButton, {}, {300, 300});
            QTest::mouseMove(&canvas_, {280, 290});
            QTest::mouseRelease(&canvas_, Qt::MiddleButton, {}, {280, 290});
        });
        key("select all", Qt::Key_A, Qt::ControlModifier);
        key("nudge", Qt::Key_Right);
        key("save", Qt::Key_S, Qt::ControlModifier);
        key("copy", Qt::Key_C, Qt::ControlModifier);
        key("delete", Qt::Key_Delete);
        key("undo", Qt::Key_Z, Qt::ControlModifier);
        key("paste", Qt::Key_V, Qt::ControlModifier);
        return timings_;
    }

private:
    /// At 100%, with the same Elements in view whatever the level's size.
    void handleOne() {
        constexpr int repeats = 100;
        workspace_.current().view = View{{}, 1};
        const QPoint middle = canvas_.rect().center();
        int turn = 0;
        const auto nextPlace = [&] { return middle + QPoint(++turn % 8 * 40, 0); };
        time("hover", [&] { QTest::mouseMove(&canvas_, nextPlace()); }, repeats);
        time("click", [&] { QTest::mouseClick(&canvas_, Qt::LeftButton, {}, nextPlace()); }, repeats);
        QTest::mousePress(&canvas_, Qt::LeftButton, {}, middle);
        time("drag", [&] { QTest::mouseMove(&canvas_, nextPlace()); }, repeats);
        QTest::mouseRelease(&canvas_, Qt::LeftButton, {}, middle + QPoint(9, 9));
    }

    void key(const std::string& name, Qt::Key code, Qt::KeyboardModifiers modifiers = {}) {
        time(name, [&] { QTest::keyClick(&canvas_, code, modifiers); });
    }

    void time(const std::string& name, const std::function<void()>& step, int repeats = 1) {
        QTest::qWait(pause_); // Lets the work that follows the last step end.
        QElapsedTimer timer;
        timer.start();
        for (int i = 0; i < repeats; ++i) {
            step();
            QCoreApplication::processEvents();
        }
        timings_.emplace_back(name, static_cast<double>(timer.nsecsElapsed()) / 1e6 / repeats);
    }

    int pause_; ///< ms
    QTemporaryDir folder_;
    fs::path file_ = folder_.filePath("big.world.xml").toStdString();
    QSettings settings_{folder_.filePath("settings.ini"), QSettings::IniFormat};
    Workspace workspace_;
    MainWindow window_{workspace_, settings_};
    Canvas& canvas_ = window_.shell().canvas;
    Timings timings_;
};

double medianOf(const std::vector<Timings>& runs, std::size_t step) {
    std::vector<double> times(runs.size());
    std::ranges::transform(runs, times.begin(), [&](const Timings& run) { return run[step].second; });
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

} // namespace orb

int main(int count, char** words) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, words);
    orb::applyTheme(true);
    if (count > 1) {
        for (const auto& [step, milliseconds] : orb::Bench(std::stoi(words[1])).run()) {
            fmt::print("{:<20}{:>10.1f}\n", step, milliseconds);
        }
        return 0;
    }
    std::vector<orb::Timings> small(orb::rounds);
    std::vector<orb::Timings> middling(orb::rounds);
    std::vector<orb::Timings> large(orb::rounds);
    for (std::size_t round = 0; round < orb::rounds; ++round) {
        small[round] = orb::Bench(1000).run();
        middling[round] = orb::Bench(10'000).run();
        large[round] = orb::Bench(100'000).run();
    }
    fmt::print("{:<20}{:>10}{:>10}{:>10}\n", "median ms, among", "1,000", "10,000", "100,000");
    for (std::size_t step = 0; step < small.front().size(); ++step) {
        fmt::print("{:<20}{:>10.1f}{:>10.1f}{:>10.1f}\n", small.front()[step].first,
                   orb::medianOf(small, step), orb::medianOf(middling, step), orb::medianOf(large, step));
    }
}

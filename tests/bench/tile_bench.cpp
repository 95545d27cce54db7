// Times a stroke, a pan, a step of play and an import on a small and on a large TileMap.

#include "editor/ui/canvas/canvas.h"
#include "editor/ui/main_window.h"
#include "editor/ui/theme/theme.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "engine/runtime/runtime.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/format.h>

namespace orb {
namespace {

constexpr std::array stepNames{"a move in a stroke", "a pan at 100%", "a step of play", "import"};
using Timings = std::array<double, stepNames.size()>;

/// Floors on every eighth row, with pillars and a flower in most other cells.
std::string rowOfCave(int y, int side, char separator) {
    std::string row;
    for (int x = 0; x < side; ++x) {
        row += y % 8 == 7 ? "11" : (x + y / 8 * 5) % 23 == 0 ? "56" : (x + y) % 4 == 0 ? "0" : "60";
        row += separator;
    }
    return row;
}

/// The same 200 balls bounce in the first screens of any size.
std::string caveWorld(int side) {
    std::string xml = "<World><Layer><WorldSpace><StaticBody><TileMap Tileset='tilesets/meadow.tileset.xml'>";
    for (int y = 0; y < side; ++y) {
        xml += fmt::format("<Row Y='{}'>{}</Row>", y, rowOfCave(y, side, ' '));
    }
    xml += "</TileMap></StaticBody>";
    for (int ball = 0; ball < 200; ++ball) {
        xml += fmt::format("<Body Position='{} {}' Velocity='90 0'><Shape Type='Circle' Size='9 0' "
                           "Elasticity='0.9'/></Body>",
                           2000 + ball % 50 * 48, 100 + ball / 50 * 384);
    }
    return xml + "</WorldSpace></Layer></World>";
}

std::string caveMap(int side) {
    std::string rows;
    for (int y = 0; y < side; ++y) {
        rows += rowOfCave(y, side, ',');
    }
    rows.pop_back();
    return fmt::format("<map width='{0}' height='{0}' tilewidth='48' tileheight='48'><tileset firstgid='1' "
                       "tilewidth='48' tileheight='48'>"
                       "<image source='{1}'/></tileset><layer name='Ground' width='{0}' height='{0}'><data "
                       "encoding='csv'>{2}</data></layer></map>",
                       side, (builtInFolder() / "images/meadow.png").string(), rows);
}

double millisecondsOf(int repeats, const std::function<void(int)>& step) {
    QElapsedTimer timer;
    timer.start();
    for (int i = 0; i < repeats; ++i) {
        step(i);
        QCoreApplication::processEvents();
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e6 / repeats;
}

Timings timingsAt(int side) {
    const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    writeFile(root / "a.world.xml", caveWorld(side), Replacing::anything());
    writeFile(root / "a.tmx", caveMap(side), Replacing::anything());
    Timings timings{};
    timings[3] =
        millisecondsOf(1, [&](int /*turn*/) { importFile(root / "a.tmx", {root, builtInFolder()}).value(); });
    Runtime runtime(loadWorld(root / "a.world.xml").world.value(), {});
    timings[2] = millisecondsOf(600, [&](int /*turn*/) { runtime.step(); });

    QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
    Workspace workspace;
    MainWindow window(workspace, settings);
    window.resize(1600, 900);
    window.show();
    workspace.files.open({root / "a.world.xml"});
    workspace.changeOptions([](Options& options) { options.tool = "Tiles"; });
    QTest::qWait(1500);
    workspace.current().view = View{{4800, 4800}, 1};
    Canvas& canvas = window.shell().canvas;
    const auto drag = [&](Qt::MouseButton button) {
        QTest::mousePress(&canvas, button, {}, {100, 100});
        const double each = millisecondsOf(
            60, [&](int turn) { QTest::mouseMove(&canvas, {100 + turn % 15 * 48, 100 + turn / 15 * 96}); });
        QTest::mouseRelease(&canvas, button, {}, {100, 100});
        QTest::qWait(1500);
        return each;
    };
    timings[0] = drag(Qt::LeftButton);
    timings[1] = drag(Qt::MiddleButton);
    return timings;
}

} // namespace
} // namespace orb

int main(int count, char** words) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, words);
    orb::applyTheme(true);
    std::array<orb::Timings, 3> small{};
    std::array<orb::Timings, 3> large{};
    for (std::size_t round = 0; round < small.size(); ++round) {
        small[round] = orb::timingsAt(200);
        large[round] = orb::timingsAt(2000);
    }
    fmt::print("{:<22}{:>12}{:>14}{:>8}\n", "median ms", "200 × 200", "2,000 × 2,000", "ratio");
    for (std::size_t step = 0; step < orb::stepNames.size(); ++step) {
        const auto median = [&](std::array<orb::Timings, 3> runs) {
            std::ranges::sort(runs, {}, [&](const orb::Timings& run) { return run[step]; });
            return runs[1][step];
        };
        fmt::print("{:<22}{:>12.2f}{:>14.2f}{:>8.2f}\n", orb::stepNames[step], median(small), median(large),
                   median(large) / median(small));
    }
}

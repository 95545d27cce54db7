#include "editor/ui/canvas/canvas.h"
#include "editor/ui/main_window.h"
#include "editor/ui/theme/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

// Times each step in the whole window, from the key to the repainted picture.
namespace orb {

namespace {

/// Crates and balls on Bodies, static Polygons and loose Sprites, in a field of 16 by 9.
std::string levelOf(int elements) {
    const std::array<std::string_view, 5> items{
        R"(<Body Position="{} {}"><Shape Type="Polygon" Points="-16 -16, 16 -16, 16 16, -16 16" Material="Wood"><Sprite Texture="images/crate.png" Clip="true"/></Shape></Body>)",
        R"(<Body Position="{} {}"><Shape Type="Circle" Size="16 0" Material="Rubber"><Sprite Texture="images/ball.png" Clip="true"/></Shape></Body>)",
        R"(<Shape Position="{} {}" Type="Polygon" Points="0 -16, 15 -5, 9 13, -9 13, -15 -5" Material="Ground"><Sprite Texture="images/ground.png" Clip="true"/></Shape>)",
        R"(<Sprite Position="{} {}" Size="32 16" Rotation="20" Texture="images/cloud.png"/>)",
        R"(<Sprite Position="{} {}" Size="32 32" Color="1 0.5 0 1"/>)"};
    const int count = elements / 2;
    const int columns = static_cast<int>(std::sqrt(count * 16.0 / 9)) + 1;
    std::string bodies;
    std::string ground;
    for (int i = 0; i < count; ++i) {
        (i % 5 < 2 ? bodies : ground) += fmt::format(fmt::runtime(items[static_cast<std::size_t>(i % 5)]),
                                                     i % columns * 40, i / columns * 40);
    }
    return "<World><Layer><WorldSpace><StaticBody>" + ground + "</StaticBody>" + bodies +
           "</WorldSpace></Layer></World>";
}

void runSteps(int elements) {
    const QTemporaryDir folder;
    const fs::path file = folder.filePath("big.world.xml").toStdString();
    writeFile(file, levelOf(elements));
    QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
    applyTheme(true);
    Workspace workspace;
    MainWindow window(workspace, settings);
    window.resize(1600, 900);
    window.show();
    Canvas& canvas = window.shell().canvas;

    const auto time = [&](std::string_view name, const std::function<void()>& step) {
        QTest::qWait(1200); // Lets the work that follows the last step end.
        QElapsedTimer timer;
        timer.start();
        step();
        QCoreApplication::processEvents();
        fmt::print("{:<24}{:>6} ms\n", name, timer.elapsed());
    };
    const auto key = [&](Qt::Key code, Qt::KeyboardModifiers modifiers = {}) {
        return [&, code, modifiers] { QTest::keyClick(&canvas, code, modifiers); };
    };
    const auto pan = [&] {
        QTest::mousePress(&canvas, Qt::MiddleButton, {}, {300, 300});
        QTest::mouseMove(&canvas, {280, 290});
        QTest::mouseRelease(&canvas, Qt::MiddleButton, {}, {280, 290});
    };
    time("open", [&] { workspace.open({file}); });
    time("pan, near", pan);
    time("fit all", key(Qt::Key_Home));
    time("pan, all in view", pan);
    time("select all", key(Qt::Key_A, Qt::ControlModifier));
    time("nudge", key(Qt::Key_Right));
    time("save", key(Qt::Key_S, Qt::ControlModifier));
    time("delete", key(Qt::Key_Delete));
    time("undo", key(Qt::Key_Z, Qt::ControlModifier));
    time("duplicate", key(Qt::Key_D, Qt::ControlModifier));
}

} // namespace

} // namespace orb

/// The one argument is the number of Elements.
int main(int count, char** words) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, words);
    orb::runSteps(QApplication::arguments().value(1, "100000").toInt());
}

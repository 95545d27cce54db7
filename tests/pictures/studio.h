#pragma once

#include "editor/ui/files/file_drop.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "tests/editor/ui/editor.h"

#include <QDialog>
#include <QDockWidget>

namespace orb::test {

/// The theme comes before the window, as in the program, so that every widget takes its font.
struct Themed {
    Themed() { applyTheme(true); }
};

/// The window, set up for the pictures in the docs. They are written to the working folder.
struct Studio : Themed, Editor {
    Studio() {
        window.resize(1366, 768);
        window.shell().panels.resetLayout();
    }

    void openAlone(const fs::path& opened) {
        workspace.files.open({opened});
        pause();
        workspace.tabs.close(0);
    }

    /// Opens a copy of a built-in project, such as "samples/cavern".
    void openProject(const std::string& project) {
        openAlone(copyProject(builtInFolder() / project, folder / "My Game", "My Game").value());
    }

    void lookAt(Vec2 centre, double zoom) {
        pause();
        workspace.current().view = View{centre, zoom};
        canvas().refresh();
    }

    void dropPart(const std::string& name, Vec2 at) {
        const QPoint place = onCanvas(at);
        placeFiles(window.shell(), {builtInFolder() / "parts" / (name + ".prefab.xml")},
                   canvas().pointerAt({1.0 * place.x(), 1.0 * place.y()}, {}));
        pause(50);
    }

    void showPanel(const char* title) const { window.shell().panels.showPanel(title); }

    void step(int count) {
        for (int i = 0; i < count; ++i) {
            workspace.runs.stepOnce();
        }
    }

    /// Lets pictures, thumbnails and previews arrive.
    static void pause(int milliseconds = 400) { QTest::qWait(milliseconds); }

    static QDialog& dialog() {
        REQUIRE(QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }));
        return *qobject_cast<QDialog*>(QApplication::activeModalWidget());
    }

    static void shoot(QWidget& widget, const QString& name, const QRect& part = {0, 0, -1, -1}) {
        pause(1000);
        REQUIRE(widget.grab(part).save(name + ".png"));
    }

    void shoot(const QString& name) {
        workspace.notify({}); // A notice may name the scratch folder.
        shoot(window, name);
    }

    /// Adds `count` frames, of a tenth of a second each, to an animation.
    void film(const std::string& name, int count = 1) {
        pause(40);
        addFrames(name, count);
    }

    /// The run is stepped by hand, so that every film is the same, and is shown as going on.
    void filmPlaying(const std::string& name, int steps) {
        step(steps);
        pause(40);
        workspace.runs.setPaused(false);
        addFrames(name, 1);
        workspace.runs.setPaused(true);
    }

    void addFrames(const std::string& name, int count) {
        fs::create_directory(name);
        const QPixmap frame = window.grab();
        for (int i = 0; i < count; ++i) {
            REQUIRE(frame.save(toQString(fmt::format("{}/{:03}.png", name, frames++)), nullptr, 90));
        }
    }

    int frames = 0;
};

} // namespace orb::test

// Each case makes a picture for the docs: see ./dev pictures.
#include "tests/pictures/studio.h"

#include <QLabel>
#include <QRadioButton>

namespace orb::test {

namespace {

void pressGameKey(Canvas& canvas, Qt::Key key, bool isDown) {
    QTest::keyEvent(isDown ? QTest::Press : QTest::Release, &canvas, key);
}

/// The dialog shows a folder, which should not be the scratch one.
void shootExportDialog(const QString& target, const QString& name) {
    QDialog& dialog = Studio::dialog();
    for (QRadioButton* choice : dialog.findChildren<QRadioButton*>()) {
        if (choice->text().startsWith(target)) {
            choice->click();
        }
    }
    for (QLineEdit* field : dialog.findChildren<QLineEdit*>()) {
        field->setText("/home/me/" + field->text().section('/', -1));
    }
    Studio::shoot(dialog, name);
    dialog.reject();
}

} // namespace

TEST_CASE_METHOD(Studio, "editor") {
    openProject("templates/platformer");
    showPanel("Parts");
    lookAt({650, 370}, 0.59);
    select("Player");
    shoot("editor");
}

TEST_CASE_METHOD(Studio, "editing") {
    openProject("templates/platformer");
    trigger("new");
    showPanel("Parts");
    lookAt({640, 400}, 0.6);
    trigger("tool.rectangle");
    for (const Rect ground : {Rect{0, 600, 520, 760}, Rect{670, 560, 1280, 760}}) {
        QTest::mousePress(&canvas(), Qt::LeftButton, {}, onCanvas(ground.topLeft()));
        for (int i = 1; i <= 6; ++i) {
            QTest::mouseMove(&canvas(), onCanvas(ground.at({i / 6.0, i / 6.0})));
            film("editing");
        }
        QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, onCanvas(ground.at({1, 1})));
        trigger("grass");
        film("editing", 3);
    }
    trigger("tool.select");
    QEvent leaving(QEvent::Leave);
    QApplication::sendEvent(&canvas(), &leaving);
    for (const auto& [part, at] : {std::pair("coin", Vec2{560, 440}),
                                   {"coin", {640, 400}},
                                   {"coin", {720, 420}},
                                   {"enemy", {1120, 530}},
                                   {"flag", {1220, 500}},
                                   {"player", {160, 560}}}) {
        dropPart(part, at);
        film("editing", 4);
    }
    shoot("tutorial");
    film("editing", 8);
    trigger("play");
    workspace.runs.setPaused(true);
    pressGameKey(canvas(), Qt::Key_Right, true);
    for (int i = 0; i < 24; ++i) {
        if (i == 12) {
            pressGameKey(canvas(), Qt::Key_Space, true);
        }
        filmPlaying("editing", 6);
    }
    for (int i = 0; i < 8; ++i) {
        filmPlaying("editing", 0);
    }
}

TEST_CASE_METHOD(Studio, "wires") {
    openProject("templates/platformer");
    lookAt({1950, 480}, 1);
    select("Switch");
    shoot("wires");
}

TEST_CASE_METHOD(Studio, "tiles") {
    openProject("samples/cavern");
    select("Cave");
    trigger("tool.tiles");
    lookAt({215, 125}, 1.65);
    shoot("tiles");
    trigger("editTileset");
    shoot(dialog(), "tileset");
    dialog().reject();
}

TEST_CASE_METHOD(Studio, "curves") {
    openProject("samples/hill-climb");
    select("First hills");
    lookAt({1000, 480}, 0.64);
    shoot("curves");
}

TEST_CASE_METHOD(Studio, "machines") {
    openProject("samples/machines");
    select("Back axle");
    lookAt({520, 440}, 0.85);
    shoot("machines");
}

TEST_CASE_METHOD(Studio, "joints") {
    openAlone(ORBSMITH_SOURCE_DIR "/tests/pictures/joints.world.xml");
    workspace.changeOptions([](Options& options) { options.showsGrid = false; });
    lookAt({640, 360}, 1);
    shoot(canvas(), "joints", QRect(onCanvas({280, 130}), QSize(720, 460)));
}

TEST_CASE_METHOD(Studio, "layers") {
    openProject("samples/valley");
    lookAt({640, 360}, 0.62);
    shoot("layers");
}

TEST_CASE_METHOD(Studio, "script") {
    openProject("samples/slingshot");
    select("Ball");
    const auto scripts = contentsOf(folder / "My Game/scripts");
    window.shell().panels.editFile(scripts.at(0), 1);
    lookAt({640, 440}, 0.62);
    shoot("script");
}

TEST_CASE_METHOD(Studio, "rewind") {
    openAlone(folder.write("playground.world.xml",
                           readFile(builtInFolder() / "samples/playground.world.xml").value()));
    showPanel("Timeline");
    lookAt({640, 380}, 0.6);
    select("Wrecking ball");
    constexpr int stride = 6;
    constexpr int strides = 32;
    for (int i = 0; i < strides; ++i) {
        filmPlaying("rewind", stride);
    }
    for (int at = stride * strides; at > 20; at -= 2 * stride) {
        workspace.runs.steer([at](Playtest& play) { play.seek(at); });
        film("rewind");
    }
    film("rewind", 10);
    workspace.runs.steer([](Playtest& play) { play.seek(90); });
    shoot("timeline");
}

TEST_CASE_METHOD(Studio, "explore") {
    openProject("templates/platformer");
    showPanel("Explore");
    lookAt({1300, 330}, 0.28);
    film("explore", 5);
    trigger("explore");
    for (int i = 0; i < 25; ++i) {
        pause(100);
        film("explore");
    }
    REQUIRE(QTest::qWaitFor([&] { return workspace.exploration.report()->way.has_value(); }, 120'000));
    shoot("explore");
    film("explore", 10);
    trigger("tool.rectangle");
    drag(canvas(), onCanvas({1560, -260}), onCanvas({1640, 620}));
    for (int i = 0; i < 25; ++i) {
        pause(100);
        film("explore");
    }
    film("explore", 10);
    trigger("explore");
}

TEST_CASE_METHOD(Studio, "export") {
    openProject("templates/platformer");
    trigger("exportTo");
    shootExportDialog("Web", "export");
    settle();
    trigger("exportTo");
    shootExportDialog("Phaser", "engines");
}

TEST_CASE_METHOD(Studio, "import") {
    folder.write("meadow.png", readFile(builtInFolder() / "images/meadow.png").value());
    workspace.files.open(
        {folder.write("level.tmx", readFile(ORBSMITH_SOURCE_DIR "/tests/pictures/level.tmx").value())});
    for (QLabel* label : dialog().findChildren<QLabel*>()) {
        label->setText(label->text().replace(toQString(resolved(folder / "").string()), "/home/me/My Game"));
    }
    shoot(dialog(), "import");
    dialog().reject();
}

} // namespace orb::test

#include "tests/support/pictures.h"

namespace orb::test {

namespace {

/// One Layer, with a white square of 10 px at (700, 400).
QImage squareOn(const std::string& world, const std::string& layer, const std::string& space = {},
                const std::string& size = "10 10") {
    return gamePicture(
        worldFrom(fmt::format("<World {}><Layer {}><WorldSpace Position='640 360' {}><StaticBody><Sprite "
                              "Position='700 400' Size='{}'/></StaticBody></WorldSpace></Layer></World>",
                              world, layer, space, size)));
}

World chase(const std::string& camera, const std::string& body) {
    return worldFrom(fmt::format("<World CameraTarget='1000001' {}><Layer><WorldSpace Position='640 360' "
                                 "Gravity='0 0'><Body ID='1000001' {}/></WorldSpace></Layer></World>",
                                 camera, body));
}

} // namespace

TEST_CASE("Parallax and Fixed and Zoom place a Layer") {
    CHECK(litArea(squareOn("Camera='100 40'", "")) == QRect(595, 355, 10, 10));
    CHECK(litArea(squareOn("Camera='100 40'", "Parallax='0.5 2'")) == QRect(645, 315, 10, 10));
    CHECK(litArea(squareOn("Zoom='2'", "")) == QRect(750, 430, 20, 20));
    CHECK(litArea(squareOn("Camera='100 40' Zoom='2'", "Fixed='true'")) == QRect(695, 395, 10, 10));
    CHECK(litArea(squareOn("CameraBounds='100 -20 5000 700'", "")) == QRect(595, 415, 10, 10));
}

TEST_CASE("Opacity fades a Layer and its viewport clips it whatever the Zoom") {
    CHECK(squareOn("", "Opacity='0.25'").pixelColor(700, 400).red() == Approx(64).margin(1));
    CHECK(litArea(squareOn("Zoom='3'", "", "Size='200 100'", "9000 9000")) == QRect(540, 310, 200, 100));
}

TEST_CASE("The camera closes on its target with its lag") {
    CHECK(played(chase("CameraLag='0.5'", "Position='1640 360'"), 0.5).settings.camera ==
          Near{{1000 * (1 - std::exp(-1)), 0}, 0.01});
    CHECK(played(chase("CameraLag='0'", "Position='640 360' Velocity='100 -50'"), 2).settings.camera ==
          Near{{200, -100}, 0.1});
}

TEST_CASE("The view stays inside its bounds and is centred in bounds that are too small") {
    CHECK(played(chase("CameraBounds='0 0 2000 720'", "Position='9000 -900'"), 5).settings.camera ==
          Near{{720, 0}});
    CHECK(played(chase("CameraBounds='0 0 2000 720' Zoom='2'", "Position='9000 -900'"), 5).settings.camera ==
          Near{{1040, -180}});
    CHECK(played(chase("CameraBounds='0 0 100 100'", "Position='9000 -900'"), 5).settings.camera ==
          Near{{-590, -310}});
}

} // namespace orb::test

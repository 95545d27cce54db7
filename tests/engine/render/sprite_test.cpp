#include "tests/support/pictures.h"

namespace orb::test {

namespace {

const std::string black = "#000000";
const std::string white = "#ffffff";
const std::string red = "#ff0000";

QImage pictureOf(const std::string& sprites) {
    return gamePicture(level("", sprites));
}

} // namespace

TEST_CASE("A Sprite scales and turns about its pivot") {
    const QImage picture = pictureOf(
        "<Sprite Position='100 100' Size='50 10' Pivot='0 0' Scale='2 1' Rotation='90' Color='1 0 0 1'/>");
    CHECK(colorAt(picture, 95, 195) == red);
    CHECK(colorAt(picture, 95, 205) == black);
    CHECK(colorAt(picture, 105, 150) == black);
}

TEST_CASE("A Sprite follows its Body and its parent Sprite") {
    const QImage picture =
        gamePicture(level("<Body Position='200 200' Angle='90'><Sprite Position='50 0' Scale='2 2'><Sprite "
                          "Position='20 0' Size='4 4'/></Sprite></Body>"));
    CHECK(colorAt(picture, 202, 292) == white);
    CHECK(colorAt(picture, 200, 270) == black);
}

TEST_CASE("Depth orders Sprites before the document does") {
    const std::string cover = "<Sprite Position='50 50' Size='20 20'/>";
    CHECK(colorAt(pictureOf("<Sprite Position='50 50' Size='20 20' Color='1 0 0 1'/>" + cover), 50, 50) ==
          white);
    CHECK(colorAt(pictureOf("<Sprite Position='50 50' Size='20 20' Color='1 0 0 1' Depth='1'/>" + cover), 50,
                  50) == red);
}

TEST_CASE("A clipped Sprite fills a concave Polygon and runs along a Chain") {
    const QImage picture = pictureOf(
        R"(<Shape Type="Polygon" Points="0 0, 100 0, 100 40, 40 40, 40 100, 0 100"><Sprite Clip="true"/></Shape>
                                        <Shape Type="Chain" Points="200 50, 300 50, 300 150"><Sprite Clip="true" Size="0 20" Color="1 0 0 1"/></Shape>)");
    CHECK(colorAt(picture, 20, 80) == white);
    CHECK(colorAt(picture, 70, 70) == black);
    CHECK(colorAt(picture, 250, 58) == red);
    CHECK(colorAt(picture, 250, 63) == black);
    CHECK(colorAt(picture, 307, 120) == red);
}

TEST_CASE("The game's picture has no Shapes and nothing hidden or disabled") {
    const QImage picture = gamePicture(
        level("<Body Position='50 50' Enabled='false'><Sprite Size='99 99'/></Body>",
              "<Shape Type='Circle' Position='50 50' Size='30 0'/><Sprite Size='300 300' Visible='false'/>"));
    CHECK(picture == gamePicture(level("")));
}

TEST_CASE("A Texture is the right way up and a missing one shows a placeholder") {
    const Scratch folder;
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(Qt::red);
    std::fill_n(image.scanLine(4), 4 * 8 * 4, 255);
    REQUIRE(image.save((folder / "flag.png").string().c_str()));
    const World world = level("", "<Sprite Position='50 50' Size='80 80' Texture='flag.png'/>");
    CHECK(colorAt(gamePicture(world, folder / ""), 50, 20) == red);
    CHECK(colorAt(gamePicture(world, folder / ""), 50, 80) == white);
    CHECK(gamePicture(world) != gamePicture(level("")));
}

} // namespace orb::test

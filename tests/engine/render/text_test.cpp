#include "engine/platform/installed_fonts.h"
#include "tests/support/pictures.h"

namespace orb::test {

namespace {

/// On a Sprite over 100..500 by 100..300.
QImage written(const std::string& attributes, const std::string& text = "HH", const fs::path& root = {}) {
    return gamePicture(
        level("",
              fmt::format(
                  "<Sprite Position='300 200' Size='400 200' Texture='images/Invisible.png' Text='{}' {}/>",
                  text, attributes)),
        root);
}

} // namespace

TEST_CASE("Arial12 is 16 pixels with Arial's widths") {
    const QRect ink = litArea(written("", "HHHHHHHHHH"));
    CHECK(ink.height() == Approx(11.5).margin(1.5));
    CHECK(ink.width() == Approx(10 * 0.722 * 16).margin(3));
    CHECK(litArea(written("Font='Arial24'", "HHHHHHHHHH")).width() == Approx(2 * ink.width()).margin(3));
}

TEST_CASE("Text sits at each of nine places") {
    for (std::size_t i = 0; i < textAlignNames.size(); ++i) {
        const QPoint middle = litArea(written(fmt::format("TextAlign='{}'", textAlignNames[i]))).center();
        CAPTURE(textAlignNames[i]);
        CHECK(middle.x() == Approx(std::array{111, 300, 488}[i % 3]).margin(2));
        CHECK(middle.y() == Approx(std::array{109, 200, 290}[i / 3]).margin(2));
    }
}

TEST_CASE("Text has several lines and any Unicode and is never markup") {
    CHECK(litArea(written("", "H&#10;H&#10;H")).height() == Approx(11.5 + 2 * 18.4).margin(2));
    CHECK(written("", "Ж") != written("", "Ω"));
    CHECK(litArea(written("", "&lt;b&gt;x")).width() > 3 * litArea(written("", "x")).width());
    CHECK_FALSE(litArea(written("", std::string(100'000, 'W'))).isEmpty());
}

TEST_CASE("Text takes TextColor and only the alpha of Color and has a shadow") {
    const auto stem = [](const std::string& attributes) {
        return written("Font='ArialBold48' " + attributes, "I").pixelColor(109, 140);
    };
    CHECK(stem("TextColor='0 1 0 1' Color='1 0 0 1'") == Qt::green);
    CHECK(stem("Color='1 0 0 0.5'").blue() == Approx(128).margin(2));
    const QImage onWhite =
        gamePicture(level("", "<Sprite Position='300 200' Size='400 200' Text='I' Font='ArialBold48'/>"));
    CHECK(onWhite.pixelColor(115, 140).red() < 140);
}

TEST_CASE("Text scales and turns with its Sprite but never flips with the texture") {
    const QRect plain = litArea(written("TextAlign='Center'", "Fun"));
    CHECK(litArea(written("TextAlign='Center' Scale='3 1'", "Fun")).width() ==
          Approx(3 * plain.width()).margin(5));
    CHECK(litArea(written("TextAlign='Center' Scale='3 3' TextScaling='false'", "Fun")) == plain);
    CHECK(litArea(written("TextAlign='Center' Rotation='90'", "Fun")).height() ==
          Approx(plain.width()).margin(2));
    CHECK(written("FlipHorizontal='true' FlipVertical='true'", "Fun") == written("", "Fun"));
}

TEST_CASE("A project's registry adds fonts by family and by file") {
    const Scratch folder;
    const std::vector<std::string> family{"Liberation Mono"};
    const fs::path installed = matchInstalledFont(family, false, false).value_or(InstalledFont()).file;
    folder.write("fonts/own.ttf", readFile(installed).value());
    folder.write("fonts/font_registry.xml", "<Fonts><Font Name='A' Family='Liberation Mono' Size='30'/><Font "
                                            "Name='B' File='own.ttf' Size='30'/></Fonts>");
    const QImage byFamily = written("Font='A'", "iiiii", folder / "");
    CHECK(litArea(byFamily).width() == Approx(5 * 0.6 * 40).margin(6));
    CHECK(written("Font='B'", "iiiii", folder / "") == byFamily);
    CHECK(written("Font='Unknown'", "iiiii", folder / "") == written("", "iiiii"));
}

} // namespace orb::test

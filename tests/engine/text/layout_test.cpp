#include "engine/platform/process.h"
#include "engine/text/text_layout.h"
#include "tests/support/worlds.h"

#include <random>

namespace orb::test {

namespace {

struct Typesetting {
    TextLayout laidOut(std::string_view text, bool isBold = false) {
        const FontEntry entry{{.name = isBold ? "bold" : "plain", .family = "DejaVu Sans", .bold = isBold}};
        return layOutText(text, &entry, fonts);
    }

    /// From left to right.
    std::vector<unsigned> glyphsOf(std::string_view text) {
        const TextLayout layout = laidOut(text);
        std::vector<unsigned> glyphs;
        std::ranges::transform(layout.lines.at(0).glyphs, std::back_inserter(glyphs),
                               &TextLayout::Glyph::index);
        return glyphs;
    }

    FontBook fonts{Assets{}};
};

} // namespace

TEST_CASE_METHOD(Typesetting, "Letters are kerned and joined") {
    CHECK(laidOut("AV").size.x < laidOut("A").size.x + laidOut("V").size.x - 0.01);
    CHECK(glyphsOf("fi").size() == 1);
    CHECK(glyphsOf("e\u0301") == glyphsOf("\u00E9"));
    const std::vector<unsigned> thriceBeh = glyphsOf("\u0628\u0628\u0628");
    CHECK(std::set(thriceBeh.begin(), thriceBeh.end()).size() == 3);
}

TEST_CASE_METHOD(Typesetting, "Hebrew runs from right to left, and a number within it does not") {
    const auto inOrder = [&](std::initializer_list<std::string_view> letters) {
        std::vector<unsigned> glyphs;
        std::ranges::transform(letters, std::back_inserter(glyphs),
                               [&](std::string_view each) { return glyphsOf(each).at(0); });
        return glyphs;
    };
    CHECK(glyphsOf("x \u05D0\u05D1 12 \u05D2") ==
          inOrder({"x", " ", "\u05D2", " ", "1", "2", " ", "\u05D1", "\u05D0"}));
    CHECK(glyphsOf("\u05D0 x!") == inOrder({"!", "x", " ", "\u05D0"}));
}

TEST_CASE_METHOD(Typesetting, "Bytes that are not UTF-8 are drawn as replacement characters") {
    CHECK(glyphsOf("a\xFFz") == glyphsOf("a\uFFFDz"));
}

TEST_CASE("A character that a font lacks comes from the project's fallback, and then from the system's") {
    const Scratch folder;
    const FontEntry entry{{.name = "usual"}};
    const auto noticeFor = [&](std::string_view text) {
        FontBook fonts(Assets{folder / ""});
        return layOutText(text, &entry, fonts).lines.at(0).glyphs.at(0).typeface->notice();
    };
    CHECK_THAT(noticeFor("a"), Catch::StartsWith("Liberation Sans"));
    CHECK_THAT(noticeFor("\u2603"), !Catch::Contains("Liberation") && !Catch::StartsWith("DejaVu Sans Mono"));
    folder.write("fonts/fallback/a.txt", "This is no font.");
    folder.write("fonts/fallback/b.ttf",
                 readFile(findInstalledFont({.family = "DejaVu Sans Mono"})->file).value());
    CHECK_THAT(noticeFor("\u2603"), Catch::StartsWith("DejaVu Sans Mono"));
}

TEST_CASE("An emoji is one picture in colour, though a plain font has its characters") {
    FontBook fonts{Assets{}};
    const FontEntry entry{{.name = "usual"}};
    for (const std::string_view emoji : {"\U0001F600", "\U0001F44D\U0001F3FD", "\u2665\uFE0F", "\u26A1"}) {
        const TextLayout::Line line = layOutText(emoji, &entry, fonts).lines.at(0);
        CHECK(line.glyphs.at(0).typeface->isColored());
        CHECK(line.width < 1.5);
    }
    CHECK_FALSE(layOutText("\u2665", &entry, fonts).lines.at(0).glyphs.at(0).typeface->isColored());
}

TEST_CASE("A font file without a bold or an italic face imitates them") {
    const auto typeface = Typeface::open(readFile(findInstalledFont({})->file).value(), {}, {});
    FontBook fonts{Assets{}};
    const unsigned bar = layOutText("I", nullptr, fonts).lines.at(0).glyphs.at(0).index;
    // How much ink a row has, and where it starts.
    const auto row = [&](FontStyle style, int y) {
        Image image(100, 100);
        typeface->paint(image, bar, {10, 90}, 96, style);
        const std::span pixels(&image.at(0, y), 100);
        const auto isInk = [](Pixel pixel) { return pixel[3] > 127; };
        return std::pair(std::ranges::count_if(pixels, isInk),
                         std::ranges::find_if(pixels, isInk) - pixels.begin());
    };
    CHECK(row({.isBold = true}, 50).first == row({}, 50).first + 4);
    CHECK(row({}, 30).second == row({}, 80).second);
    CHECK(row({.isItalic = true}, 30).second - row({.isItalic = true}, 80).second == Approx(10.5).margin(1));
}

TEST_CASE("A damaged font draws what it can") {
    const std::string whole = readFile(findInstalledFont({})->file).value();
    CHECK(Typeface::open(whole.substr(0, 100), {}, {}) == nullptr);
    std::mt19937 random(1);
    for (int round = 0; round < 50; ++round) {
        std::string bytes = whole;
        for (int i = 0; i < 400; ++i) {
            bytes[random() % 40'000] = static_cast<char>(random());
        }
        Image image(40, 40);
        if (const auto typeface = Typeface::open(bytes, {}, {})) {
            CHECK_NOTHROW(typeface->paint(image, 40, {5, 30}, 30, {true, true}));
        }
    }
}

} // namespace orb::test

#include "tests/support/pictures.h"

namespace orb::test {

namespace {

struct Sheet {
    Sheet() { quarters().save((folder / "t.png").string().c_str()); }

    /// A Sprite over 0..160 by 0..160.
    static World worldOf(const std::string& attributes, const std::string& texture = "t.png") {
        return level("", fmt::format("<Sprite Position='80 80' Size='160 160' Texture='{}' {}/>", texture,
                                     attributes));
    }

    QImage picture(const std::string& attributes, double seconds = 0) const {
        return gamePicture(worldOf(attributes), folder / "", seconds);
    }

    static std::string topRow(const QImage& picture) { return lettersAlong(picture, 20, {20, 60, 100, 140}); }

    Scratch folder;
};

} // namespace

TEST_CASE_METHOD(Sheet, "Tiling and flips and regions and frames choose the texels") {
    const auto [attributes, expected] = GENERATE(table<std::string, std::string>({
        {"", "rrgg"},
        {"TextureTile='2 1'", "rgrg"},
        {"TextureTile='0.5 1'", "rrrr"},
        {"TileSize='80 160'", "rgrg"},
        {"TileSize='80 160' TextureTile='7 7'", "rgrg"},
        {"FlipHorizontal='true'", "ggrr"},
        {"FlipVertical='true'", "bbww"},
        {"TextureRegion='8 8 8 8'", "wwww"},
        {"TextureRegion='0 8 16 8' TextureTile='2 1'", "bwbw"},
        {"TextureRegion='8 0 900 8'", "gggg"},
        {"Frames='2 2' Frame='2'", "bbbb"},
        {"Frames='2 2' Frame='-3'", "gggg"},
        {"TextureRegion='0 8 16 8' Frames='2 1' Frame='1'", "wwww"},
        {"Color='0 1 1 1'", "..gg"},
    }));
    CAPTURE(attributes);
    CHECK(topRow(picture(attributes)) == expected);
}

TEST_CASE_METHOD(Sheet, "FrameRate loops through the frames") {
    std::string seen;
    for (const double seconds : {0.0, 0.09, 0.1, 0.2, 0.3, 0.4}) {
        seen += topRow(picture("Frames='2 2' Frame='1' FrameRate='10'", seconds)).front();
    }
    CHECK(seen == "ggbwrg");
}

TEST_CASE_METHOD(Sheet, "Smooth blends texels and pixel art keeps them sharp") {
    CHECK(lettersAlong(picture(""), 20, {79, 80}) == "??");
    CHECK(lettersAlong(picture("Smooth='false'"), 20, {79, 80}) == "rg");
}

TEST_CASE_METHOD(Sheet, "A region takes nothing from its neighbours at any size") {
    quarters(64).save((folder / "t.png").string().c_str());
    const double side = GENERATE(3.0, 7.0, 20.0, 300.0);
    const World world = level("", fmt::format("<Sprite Size='{0} {0}' Pivot='0 0' Texture='t.png' "
                                              "TextureRegion='64 0 64 64' TextureTile='3 3'/>",
                                              side));
    const int last = static_cast<int>(side) - 1;
    for (const int y : {0, last}) {
        CHECK(lettersAlong(gamePicture(world, folder / ""), y, {0, last / 3, last}) == "ggg");
    }
}

TEST_CASE_METHOD(Sheet, "A texture that repeats across does not wrap at its top") {
    CHECK(lettersAlong(picture("TextureTile='2 1'"), 0, {20, 60}) == "rg");
}

TEST_CASE_METHOD(Sheet, "Transparent texels leave no fringe of their hidden colour") {
    QImage image(4, 4, QImage::Format_ARGB32);
    image.fill(qRgba(255, 0, 0, 0));
    image.setPixel(1, 1, qRgb(0, 255, 0));
    image.save((folder / "t.png").string().c_str());
    const QImage shown = picture("");
    for (int x = 0; x < 160; ++x) {
        REQUIRE(shown.pixelColor(x, 60).red() == 0);
    }
    CHECK(shown.pixelColor(60, 60).green() > 240);
}

TEST_CASE_METHOD(Sheet, "Each image format reads") {
    using namespace std::string_literals;
    quarters(32).save((folder / "t.bmp").string().c_str());
    quarters(32).save((folder / "t.jpg").string().c_str(), nullptr, 100);
    folder.write("t.tga", "\0\0\x0A\0\0\0\0\0\0\0\0\0\2\0\2\0\x18\0"s + "\x83\0\0\xFF"s);
    folder.write("t.gif", "GIF89a\1\0\1\0\x80\0\0\xFF\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;"s);
    for (const char* name : {"t.bmp", "t.jpg", "t.tga", "t.gif"}) {
        const QColor color = gamePicture(worldOf("", name), folder / "").pixelColor(20, 20);
        CAPTURE(name);
        CHECK((color.red() > 245 && color.green() < 10 && color.blue() < 10));
    }
}

TEST_CASE("Each BlendingMode mixes by its rule and by the Sprite's alpha") {
    const auto [mode, solid, half] = GENERATE(table<std::string, int, int>({{"Alpha", 51, 102},
                                                                            {"Add", 204, 179},
                                                                            {"Subtract", 102, 128},
                                                                            {"Multiply", 31, 92},
                                                                            {"Screen", 173, 163}}));
    const auto over = [&, blending = mode](double alpha) {
        const std::string both = fmt::format("<Sprite Size='90 90' Color='0.6 0.6 0.6 1'/><Sprite Size='90 "
                                             "90' Color='0.2 0.2 0.2 {}' BlendingMode='{}'/>",
                                             alpha, blending);
        return gamePicture(level("", both)).pixelColor(9, 9);
    };
    CHECK(over(1).red() == Approx(solid).margin(1));
    CHECK(over(0.5).red() == Approx(half).margin(2));
    CHECK(over(0.5).alpha() == 255);
}

TEST_CASE_METHOD(Sheet, "Many images stay their own as the atlas grows and as files change") {
    std::string sprites;
    const auto fill = [&](int index, QSize size, int red) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(qRgb(red, 0, 0));
        image.save((folder / fmt::format("{}.png", index)).string().c_str());
    };
    for (int i = 0; i < 40; ++i) {
        fill(i, {1 + i * 28, 1 + i * 97 % 300}, 100 + i);
        sprites +=
            fmt::format("<Sprite Position='{} 0' Size='9 9' Pivot='0 0' Texture='{}.png'/>", i * 10, i);
    }
    const World world = level("", sprites);
    const OffscreenRenderer renderer = newRenderer();
    for (int frame = 0; frame < 4; ++frame) {
        const QImage shown = drawn(renderer, world, folder / "");
        for (int i = 0; i < 40; ++i) {
            REQUIRE(shown.pixelColor(i * 10 + (frame % 2) * 8, 8).red() == 100 + i);
        }
    }
    fill(3, {5, 5}, 9);
    renderer->dropChangedAssets();
    CHECK(drawn(renderer, world, folder / "").pixelColor(34, 4).red() == 9);
}

TEST_CASE("A world with no folder finds the built-in images, whatever was drawn before it") {
    const World world = Sheet::worldOf("", "images/crate.png");
    const OffscreenRenderer renderer = newRenderer();
    REQUIRE(renderer->draw(gameScene(world, Assets(), world.settings.resolution)));
    CHECK(drawn(renderer, world) == gamePicture(world));
}

} // namespace orb::test

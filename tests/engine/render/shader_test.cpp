#include "engine/check/check.h"
#include "engine/offscreen/shader_checker.h"
#include "engine/platform/process.h"
#include "engine/project/registry.h"
#include "tests/support/pictures.h"

namespace orb::test {

namespace {

struct Workshop {
    Workshop() {
        quarters().save((folder / "t.png").string().c_str());
        folder.write(shaderRegistryPath, "<Shaders><Shader Name='Own' File='own.glsl'/></Shaders>");
    }

    static World worldOf(const std::string& attributes) {
        return level("", "<Sprite Position='80 80' Size='160 160' " + attributes + "/>");
    }

    QImage shaded(const std::string& source, const std::string& attributes = {}, double seconds = 0) const {
        folder.write("shaders/own.glsl", source);
        return gamePicture(worldOf("Shader='Own' " + attributes), assets.root, seconds);
    }

    Scratch folder;
    Assets assets{folder / "", builtInFolder()};
};

} // namespace

TEST_CASE_METHOD(Workshop, "Each built-in shader compiles and changes the picture") {
    const Registry registry = loadRegistry({{}, builtInFolder()});
    CHECK(registry.problems.empty());
    CHECK(registry.shaders.size() >= 6);
    const OffscreenRenderer renderer = newRenderer();
    const QImage plain = drawn(renderer, worldOf("Texture='t.png'"), assets.root);
    for (const ShaderEntry& shader : registry.shaders) {
        CAPTURE(shader.name);
        const QImage shown =
            drawn(renderer, worldOf("Texture='t.png' Shader='" + shader.name + "'"), assets.root, 0.25);
        CHECK(shown != plain);
        CHECK_FALSE(litArea(shown).isEmpty());
    }
}

TEST_CASE_METHOD(Workshop, "A shader reads the same whatever ends its lines") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const QImage picture = shaded("// Green" + end + "vec4 shade() { return vec4(0, 1, 0, 1); }" + end);
    CHECK(picture.pixelColor(9, 9) == QColor(Qt::green));
}

TEST_CASE_METHOD(Workshop, "A shader sees the time and the Sprite's own unflipped coordinates") {
    const QColor color = shaded("vec4 shade() { return vec4(uv.x, size.y / 640.0, time, 1); }",
                                "FlipHorizontal='true' TextureTile='3 3'", 0.5)
                             .pixelColor(120, 9);
    CHECK(color.red() == Approx(192).margin(2));
    CHECK(color.green() == Approx(64).margin(1));
    CHECK(color.blue() == Approx(128).margin(1));
    const QImage through = shaded("vec4 shade() { return picture(uv); }",
                                  "Texture='t.png' FlipHorizontal='true' TextureTile='2 1' Color='1 0 1 1'");
    CHECK(lettersAlong(through, 20, {20, 60, 100, 140}) == ".r.r");
}

TEST_CASE_METHOD(
    Workshop, "A shader that does not compile is a problem with its line and its Sprite draws without it") {
    CHECK(shaded("#version 330\n/* two\nlines */ vec4 shade() {\n  return nothing;\n}") ==
          gamePicture(worldOf("")));
    const Problems problems = ShaderChecker().check(worldOf("Shader='Own'"), assets);
    REQUIRE(problems.size() == 1);
    CHECK_THAT(describe(problems[0], "a.world.xml"),
               Catch::Contains("own.glsl:4: ") && Catch::Contains("nothing"));
}

TEST_CASE_METHOD(Workshop, "A shader's loops end") {
    const std::string loop =
        GENERATE(as<std::string>(), "for (;;) n++;", "while (n >= 0) n++;",
                 "for (int a = 0, b = 1; a < b; a *= 2) n++;", "n++; do n++; while ((true)); n -= 2;");
    CHECK(colorAt(shaded("vec4 shade() { int n = 0; " + loop + " return vec4(n == 256, 0, 0, 1); }"), 9, 9) ==
          "#ff0000");
}

TEST_CASE_METHOD(Workshop, "A shader is read again when its file changes") {
    const OffscreenRenderer renderer = newRenderer();
    for (const auto& [color, letter] : {std::pair("1, 0, 0", "r"), std::pair("0.0, 1.0, 0.0", "g")}) {
        folder.write("shaders/own.glsl", fmt::format("vec4 shade() {{ return vec4({}, 1); }}", color));
        renderer->dropChangedAssets();
        CHECK(lettersAlong(drawn(renderer, worldOf("Shader='Own'"), assets.root), 9, {9}) == letter);
    }
}

TEST_CASE_METHOD(Workshop, "Unknown names and faulty registries are warnings that name the place") {
    folder.write(fontRegistryPath, "<Fonts>\n<Font Name='Big' Size='huge'/></Fonts>");
    std::string all;
    for (const Problem& problem :
         checkWorld(level("", "<Sprite Shader='Watre' Font='Big'/><Sprite Shader='Own'/>"), assets)) {
        all += describe(problem, "a") + '\n';
    }
    CHECK_THAT(all, Catch::Contains("the nearest is \"Water\"") && Catch::Contains("\"own.glsl\"") &&
                        Catch::Contains("font_registry.xml:2: warning: Fonts/Font[1]/@Size") &&
                        !Catch::Contains("error"));
}

} // namespace orb::test

#include "engine/project/fonts.h"
#include "engine/project/registry.h"
#include "tests/support/pictures.h"
#include "tests/support/scripted.h"
#include "tests/support/shipping.h"

namespace orb::test {

using Catch::Contains;

namespace {

struct Studio {
    Studio() { folder.write("p/project.xml", "<Project Start='a.world.xml'/>"); }

    void addImage(const std::string& path) const {
        fs::create_directories((folder / path).parent_path());
        REQUIRE(quarters().save((folder / path).string().c_str(), "PNG"));
    }

    void setWorld(const std::string& content, const std::string& sprites = {}) const {
        folder.write("p/a.world.xml", levelXml(content, sprites));
    }

    Result<Summary> ship() const { return exportTo(folder / "p", folder / "game"); }

    /// With a space after each, and without what every export has.
    std::string shipped() const {
        std::string names;
        for (const auto& [name, bytes] : filesIn(folder / "game")) {
            names += name == ".orbsmith-export" || name == "project.xml" || name == "a.world.xml"
                         ? ""
                         : name + ' ';
        }
        return names;
    }

    Scratch folder;
};

} // namespace

TEST_CASE_METHOD(Studio, "An export removes only what an earlier export wrote") {
    for (const char* name : {"p/art/old.png", "p/edited.png", "p/new.png"}) {
        addImage(name);
    }
    setWorld("", "<Sprite Texture='art/old.png'/><Sprite Texture='edited.png'/>");
    folder.write("game/.git/HEAD", "mine");
    REQUIRE(ship());
    for (const char* name : {"game/README.txt", "game/music/theme.ogg", "game/edited.png"}) {
        folder.write(name, "mine");
    }
    setWorld("");
    REQUIRE(ship());
    CHECK(shipped() == ".git/HEAD README.txt edited.png music/theme.ogg ");
    CHECK_FALSE(fs::exists(folder / "game/art"));

    folder.write("game/new.png", "mine");
    const auto before = filesIn(folder / "game");
    setWorld("", "<Sprite Texture='new.png'/>");
    CHECK_THAT(ship().error(), Contains("new.png, which no export wrote"));
    CHECK(filesIn(folder / "game") == before);
}

TEST_CASE_METHOD(Studio, "An export stays within its own folder and leaves that folder in place", "[linux]") {
    addImage("p/art/t.png");
    setWorld("", "<Sprite Texture='art/t.png'/>");
    REQUIRE(ship());
    const auto untouched = fs::last_write_time(folder / "");
    REQUIRE(ship());
    CHECK(fs::last_write_time(folder / "") == untouched);

    fs::remove_all(folder / "game/art");
    fs::create_directory_symlink(folder / "p/art", folder / "game/art");
    CHECK_THAT(ship().error(), Contains("through a link"));
    setWorld("");
    REQUIRE(ship());
    CHECK(isFile(folder / "p/art/t.png"));
}

TEST_CASE_METHOD(Studio, "An export that fails half way through its swap puts the earlier one back") {
    addImage("p/z.png");
    setWorld("");
    REQUIRE(ship());
    folder.write("game/z.png/mine.txt", "mine");
    const auto before = filesIn(folder / "game");
    setWorld("", "<Sprite Texture='z.png'/>");
    CHECK_THAT(ship().error(), Contains("z.png"));
    CHECK(filesIn(folder / "game") == before);
}

TEST_CASE_METHOD(Studio,
                 "A project with scripts ships all that they could load and one without ships what is used") {
    for (const char* name : {"p/images/hurt.png", "p/images/raw/big.png"}) {
        addImage(name);
    }
    folder.write("p/project.xml", "<Project Start='a.world.xml'><Exclude Path='images/raw/'/><Exclude "
                                  "Path='wip.world.xml'/></Project>");
    folder.write("p/wip.world.xml", "<World");
    folder.write("p/lib/m.lua", "return {}");
    folder.write("p/e.prefab.xml", "<Prefab><Body/></Prefab>");
    folder.write("p/broken.prefab.xml", "<Prefab");
    folder.write("p/notes.txt", "a secret");
    setWorld("");
    REQUIRE(ship());
    CHECK(shipped() == "");
    setWorld(on("OnLoad", "self:create('Sprite', {Texture = 'images/ball.png'}) -- 'images/crate.png'"));
    CHECK(ship().value().leftOut == std::vector<std::string>{"broken.prefab.xml: it does not open"});
    CHECK(shipped() == "e.prefab.xml images/ball.png images/hurt.png lib/m.lua ");
    setWorld("", "<Sprite Texture='images/raw/big.png'/>");
    CHECK_THAT(ship().error(), Contains("images/raw/big.png, but project.xml excludes it"));
}

TEST_CASE_METHOD(Studio, "A world by itself ships the worlds and images that its scripts name") {
    fs::remove(folder / "p/project.xml");
    for (const char* name : {"p/named.png", "p/holiday.png", "shared/far.png"}) {
        addImage(name);
    }
    folder.write("p/b.world.xml", levelXml(""));
    folder.write("p/c.world.xml", levelXml(""));
    setWorld(on("OnLoad", "skins = {'named.png', '../shared/far.png'} orb.loadWorld('b.world.xml')"));
    const Summary summary = exportTo(folder / "p/a.world.xml", folder / "game").value();
    CHECK(summary.outsiders == std::vector{resolved(folder / "shared/far.png").string()});
    const std::string far = shipped().substr(shipped().find("external/"), 33);
    CHECK(shipped() == "b.world.xml " + far + " named.png ");
    CHECK_THAT(folder.read("game/a.world.xml"), Contains("'" + far + "'"));
}

TEST_CASE_METHOD(Studio, "A file that is not what it is used as is not shipped") {
    folder.write("private/notes.txt", "a secret");
    folder.write("p/fonts/font_registry.xml",
                 "<Fonts><Font Name='F' File='../../private/notes.txt'/></Fonts>");
    folder.write("p/shaders/shader_registry.xml",
                 "<Shaders><Shader Name='S' File='../../private/notes.txt'/></Shaders>");
    setWorld(on("OnLoad", "x.Texture = '../private/notes.txt'"),
             "<Sprite Texture='../private/notes.txt' Text='a' Font='F' Shader='S'/>");
    CHECK(ship().value().leftOut.size() == 3);
    for (const auto& [name, bytes] : filesIn(folder / "game")) {
        CHECK(bytes.find("a secret") == std::string::npos);
    }
}

TEST_CASE_METHOD(Studio, "The built-in fonts ship and a missing Family is a problem") {
    folder.write("p/fonts/font_registry.xml", "<Fonts><Font Name='Odd' Family='No Such Family'/></Fonts>");
    setWorld("", "<Sprite Text='a' Font='ArialBold18'/><Sprite Text='b' Font='Odd'/>");
    CHECK_THAT(gather(folder / "p").problems.at(0).problems.at(0).message,
               Contains("\"No Such Family\" of the Font \"Odd\" is not installed"));
    CHECK(ship().value().outsiders.empty());
    const Registry shipped = loadRegistry({folder / "game", {}});
    CHECK(shipped.font("ArialBold18")->found->file.filename() == "LiberationSans-Bold.ttf");
    CHECK(isFont(readFile(shipped.font("Odd")->found->file).value()));
}

TEST_CASE_METHOD(Studio, "Linked worlds and linked folders belong to the project that holds the link",
                 "[linux]") {
    addImage("p/t.png");
    folder.write("elsewhere/a.world.xml",
                 levelXml(on("OnLoad", "orb.loadWorld('more/b.world.xml')"), "<Sprite Texture='t.png'/>"));
    folder.write("elsewhere/more/b.world.xml", levelXml(on("OnLoad", "print('arrived')")));
    fs::create_symlink(folder / "elsewhere/a.world.xml", folder / "p/a.world.xml");
    fs::create_directory_symlink(folder / "elsewhere/more", folder / "p/more");
    fs::create_directory_symlink(folder / "", folder / "p/up");
    fs::create_directory_symlink(folder / "elsewhere/more", folder / "elsewhere/more/loop");
    CHECK(rootFolderOf(folder / "p/more/b.world.xml") == resolved(folder / "p"));
    CHECK(gather(folder / "p/a.world.xml").problems.empty());
    CHECK(ship().value().outsiders.size() == 2);
    CHECK(shipped() == "more/b.world.xml t.png ");
    Runtime runtime(loadWorld(folder / "p/a.world.xml").world.value(), {{resolved(folder / "p"), {}}});
    runtime.step();
    CHECK(runtime.takeMessages().at(0).text == "arrived");
}

TEST_CASE("A built-in image and the project's own of that name stay two images, in an export too") {
    const Scratch folder;
    folder.write("p/project.xml", "<Project Start='a.world.xml'/>");
    const fs::path own =
        folder.write("p/images/crate.png", readFile(builtInFolder() / "images/ball.png").value());
    folder.write("p/a.world.xml", levelXml("", "<Sprite Name='own' Texture='images/crate.png'/><Sprite "
                                               "Name='look' Texture='built-in/images/crate.png'/>"));
    const fs::path builtIn = builtInFolder() / "images/crate.png";
    CHECK(Assets{folder / "p", builtInFolder()}.pathTo(builtIn) == "built-in/images/crate.png");

    REQUIRE(exportShipment(gather(folder / "p").shipment.value(), exporterNamed("game"), {folder / "out"}));
    const World shipped = worldFrom(folder.read("out/a.world.xml"));
    CHECK(readFile(folder / "out" / named(shipped, "own").as<Sprite>().texture) == readFile(own));
    CHECK(readFile(folder / "out" / named(shipped, "look").as<Sprite>().texture) == readFile(builtIn));
}

} // namespace orb::test

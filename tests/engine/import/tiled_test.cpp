#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/placement/sprite_layout.h"
#include "tests/support/importing.h"

namespace orb::test {

namespace {

/// Its first tile is a solid square, and its second has a solid top left quarter.
const std::string sheet =
    R"(<tileset firstgid="1" name="sheet" tilewidth="32" tileheight="32"><image source="art/sheet.png"/>
  <tile id="0"><objectgroup><object width="32" height="32"/></objectgroup></tile>
  <tile id="1"><objectgroup><object width="16" height="8"/></objectgroup></tile></tileset>)";

std::string map(const std::string& content, const std::string& attributes = R"(width="2" height="2")") {
    return fmt::format(R"(<map tilewidth="32" tileheight="32" {}>{}</map>)", attributes, content);
}

std::string csvLayer(const std::string& gids, int width = 2, int height = 2) {
    return fmt::format(R"(<layer width="{}" height="{}"><data encoding="csv">{}</data></layer>)", width,
                       height, gids);
}

struct Tiled : Importing {
    const World& take(const std::string& xml) { return import("map.tmx", xml); }

    const World& objects(const std::string& xml) {
        return take(map(sheet + "<objectgroup>" + xml + "</objectgroup>"));
    }

    const Element& sprite(std::size_t index = 0) const {
        return *allOf(result.world, Kind::Sprite).at(index);
    }

    Rect boundsOf(const std::string& name) const {
        return treeBounds(result.world, named(result.world, name));
    }
};

} // namespace

TEST_CASE_METHOD(Tiled, "A tile layer reads the same in every encoding") {
    const std::string expected = writeWorld(take(map(sheet + csvLayer("3,0,\n0,12"))));
    CHECK(sprite(1).position == Vec2{48, 48});
    CHECK(sprite(1).as<Sprite>().textureRegion == Region{96, 32, 32, 32});
    CHECK(sprite(1).as<Sprite>().texture == "../art/sheet.png");
    const std::string data =
        GENERATE(R"(<data><tile gid="3"/><tile/><tile/><tile gid="12"/></data>)",
                 R"(<data encoding="base64"> AwAAAAAAAAAAAAAADAAAAA== </data>)",
                 R"(<data encoding="base64" compression="zlib">eJxjZkAAHiAGAABwABA=</data>)",
                 R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NmQAAeIAYAH0CljxAAAAA=</data>)",
                 R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAwAAAAAAAAAAAAAADAAAAA==</data>)");
    CHECK(writeWorld(take(map(sheet + "<layer width='2' height='2'>" + data + "</layer>"))) == expected);
}

TEST_CASE_METHOD(Tiled, "An infinite map has its chunks where they are") {
    take(map(
        sheet +
            R"(<layer><data encoding="csv"><chunk x="-4" y="2" width="2" height="1">0,3</chunk></data></layer>)",
        R"(infinite="1")"));
    CHECK(sprite().position == Vec2{-80, 80});
}

TEST_CASE_METHOD(Tiled, "An external tileset with a margin and spacing and an offset") {
    folder.write(
        "sets/a.tsx",
        R"(<tileset tilewidth="20" tileheight="50" margin="2" spacing="4"><tileoffset x="1" y="3"/><image source="../art/sheet.png"/></tileset>)");
    take(map("<tileset firstgid='5' source='sets/a.tsx'/>" + csvLayer("16", 1, 1)));
    CHECK(sprite().as<Sprite>().textureRegion == Region{26, 56, 20, 50});
    CHECK(sprite().position == Vec2{11, 10});
}

TEST_CASE_METHOD(Tiled, "Each flip of a tile does the same to its picture and to its collision shape") {
    const auto [bits, box] = GENERATE(table<unsigned, Rect>({{0, {0, 0, 16, 8}},
                                                             {4, {16, 0, 32, 8}},
                                                             {2, {0, 24, 16, 32}},
                                                             {6, {16, 24, 32, 32}},
                                                             {1, {0, 0, 8, 16}},
                                                             {5, {24, 0, 32, 16}},
                                                             {3, {0, 16, 8, 32}},
                                                             {7, {24, 16, 32, 32}}}));
    const World& world = take(map(sheet + csvLayer(std::to_string(bits << 29U | 2U), 1, 1)));
    CHECK(treeBounds(world, *allOf(world, Kind::Shape).at(0)) == box);
    const Transform picture = localFrame(sprite()) * Transform::scaling(flipsOf(sprite().as<Sprite>()));
    CHECK(picture({-8, -12}) == Near{box.centre()});
}

TEST_CASE_METHOD(Tiled, "The tiles of a closed room merge, and a box slides along its floor") {
    std::string rows;
    for (int cell = 0; cell < 40 * 5; ++cell) {
        rows += cell < 40 || cell >= 160 || cell % 40 == 0 || cell % 40 == 39 ? "1," : "0,";
    }
    const World& world =
        take(map(sheet + csvLayer(rows, 40, 5) +
                 R"(<objectgroup><object name="box" x="40" y="97" width="30" height="30"><properties>
        <property name="bodyType" value="dynamic"/><property name="friction" value="0.0"/></properties></object></objectgroup>)"));
    CHECK(allOf(world, Kind::Shape).size() == 3);
    World pushed = world;
    Element box = named(world, "box");
    box.as<Body>().velocity = {200, 0};
    pushed.put(box);
    CHECK(named(played(pushed, 5), "box").position == Near{{1055, 113}, 2});
}

TEST_CASE_METHOD(Tiled, "Each kind of object becomes its Shape") {
    const World& world = objects(
        R"(<object name="box" x="10" y="20" width="30" height="10" rotation="90"/><object name="disc" width="20" height="20"><ellipse/></object>
        <object name="oval" width="40" height="20"><ellipse/></object><object name="pill" width="40" height="20"><capsule/></object>
        <object name="line" x="5"><polyline points="0,0 10,0 20,5"/></object><object name="bow"><polygon points="0,0 20,20 20,0 0,20"/></object>
        <object name="spot" class="Spawn" x="7" y="8"><point/></object>)");
    CHECK(boundsOf("box") == Rect{0, 20, 10, 50});
    CHECK(named(world, "disc").size.x == 10);
    CHECK(signedArea(named(world, "oval").as<Shape>().points) == Approx(628).epsilon(0.02));
    CHECK(signedArea(named(world, "pill").as<Shape>().points) == Approx(714).epsilon(0.02));
    CHECK(boundsOf("line") == Rect{5, 0, 25, 5});
    CHECK(named(world, "spot").as<Shape>().sensor);
    CHECK(named(world, "spot").className == "Spawn");
    CHECK(allOf(world, Kind::Shape).size() == 8);
}

TEST_CASE_METHOD(Tiled, "A tile object turns about its bottom left corner, and a template gives it a Body") {
    folder.write(
        "kinds/block.tx",
        R"(<template><tileset firstgid="9" tilewidth="1" tileheight="1"><tile id="4"><image source="../art/sheet.png"/></tile></tileset>
        <object name="block" gid="13" width="100" height="50"><properties><property name="bodyType" value="dynamic"/><property name="density" type="float" value="2"/></properties></object></template>)");
    const World& world =
        objects(R"(<object name="art" gid="3" x="100" y="100" width="64" height="32" rotation="90"/>
        <object template="kinds/block.tx" y="200"><properties><property name="density" value="3"/></properties></object>)");
    CHECK(named(world, "art").position == Near{{116, 132}});
    CHECK(named(world, "block").position == Near{{50, 175}});
    CHECK(named(world, "block").as<Body>().mass == 6);
    CHECK(sprite(1).as<Sprite>().texture == "../art/sheet.png");
}

TEST_CASE_METHOD(Tiled, "A group's settings pass to its layers, and all that collides lands on one") {
    const World& world = take(map(
        sheet + R"(<group offsetx="10" opacity="0.5" parallaxx="0.5" tintcolor="#ff0000"><group visible="0">
        <imagelayer name="sky" offsety="5" opacity="0.5" repeatx="1"><image source="art/sheet.png"/></imagelayer></group>
        <objectgroup><object name="far" width="9" height="9"/></objectgroup></group>)" +
        csvLayer("1,0,0,0")));
    const Layer& sky = world.settings.layers.at(0);
    CHECK(std::tuple(sky.name, sky.opacity, sky.parallax, sky.visible) ==
          std::tuple("sky", 0.25, Vec2{0.5, 1}, false));
    CHECK(sprite().as<Sprite>().color == Color{1, 0, 0, 1});
    CHECK(sprite().as<Sprite>().tileSize);
    CHECK(boundsOf("far").left == 10);
    CHECK(allOf(world, Kind::Shape).at(0)->parent == allOf(world, Kind::Shape).at(1)->parent);
}

TEST_CASE_METHOD(Tiled, "Custom properties keep their types, and text stays text") {
    const World& world = objects(
        R"(<object id="1" name="a" width="9" height="9"><properties><property name="n" type="int" value="3"/><property name="t" value="3"/>
        <property name="b" type="bool" value="true"/><property name="c" type="color" value="#80ff0000"/><property name="o" type="object" value="2"/>
        <property name="k" type="class"><properties><property name="x">two
lines</property></properties></property></properties></object>
        <object id="2" name="sign" width="90" height="20"><text pixelsize="36" halign="center" color="#00ff00">&lt;b&gt;</text></object>)");
    std::vector<Value> values;
    std::ranges::transform(named(world, "a").properties, std::back_inserter(values), &CustomProperty::value);
    CHECK((values == std::vector<Value>{3.0, std::string("3"), true, Color{1, 0, 0, 0.502},
                                        named(world, "sign").id, std::string("two\nlines")}));
    CHECK(named(world, "a").properties.back().name == "k.x");
    const auto& sign = named(world, "sign").as<Sprite>();
    CHECK(std::tuple(sign.text, sign.font, sign.scale.x, sign.textAlign) ==
          std::tuple("<b>", "Arial24", 1.5, TextAlign::Top));
}

TEST_CASE_METHOD(Tiled, "Isometric and staggered and hexagonal maps put their cells where Tiled does") {
    const auto [attributes, centre] = GENERATE(table<std::string, Vec2>(
        {{"orientation='isometric'", {16, 32}},
         {"orientation='staggered' staggeraxis='y' staggerindex='odd'", {32, 32}},
         {"orientation='hexagonal' hexsidelength='16' staggeraxis='y' staggerindex='even'", {16, 40}}}));
    take(map(sheet + csvLayer("0,0,3,0"), "width='2' height='2' " + attributes));
    CHECK(sprite().position == centre);
}

TEST_CASE_METHOD(Tiled, "An animation in a strip plays, and what a map loses is listed by name") {
    take(map(
        R"(<tileset firstgid="1" name="set" tilewidth="32" tileheight="32"><image source="art/sheet.png" trans="ff00ff"/>
        <tile id="0"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="100"/></animation></tile>
        <tile id="1"><animation><frame tileid="5" duration="100"/><frame tileid="2" duration="100"/></animation></tile></tileset>)" +
        csvLayer("1,2,999,0")));
    const auto& strip = sprite().as<Sprite>();
    CHECK(std::tuple(strip.textureRegion, strip.frames, strip.frameRate) ==
          std::tuple(Region{64, 0, 64, 32}, Vec2{2, 1}, 10));
    CHECK_THAT(leftOut(), Catch::Contains("tile 1 of \"set\"") && Catch::Contains("gid 999") &&
                              Catch::Contains("art/sheet.png"));
}

TEST_CASE_METHOD(Tiled, "A file that is no sound map is refused, with the place") {
    const auto packed = [](const char* size) {
        return map(fmt::format(
            "<layer {}><data encoding='base64' compression='zlib'>eJxjZkAAHiAGAABwABA=</data></layer>",
            size));
    };
    const auto [bytes, reason] = GENERATE_REF(table<std::string, std::string>({
        {"<map>\n<layer>", "line 2"},
        {"<svg/>", "not a Tiled map"},
        {map("", "orientation='oblique'"), "oblique"},
        {map("<tileset firstgid='1' source='none.tsx'/>"), "none.tsx"},
        {map(csvLayer("1,2,3")), "should have 4"},
        {map(csvLayer("1,x,3,4")), "not a tile"},
        {packed("width='1' height='1'"), "does not unpack"},
        {packed("width='100000' height='100000'"), "limit"},
        {map("<objectgroup><object x='abc'/></objectgroup>"), "x: \"abc\""},
    }));
    CHECK_THAT(refusalOf("map.tmx", bytes), Catch::Contains(reason));
}

} // namespace orb::test

#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/placement/sprite_layout.h"
#include "tests/support/importing.h"
#include "tests/support/pictures.h"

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

std::string csvLayer(const std::string& gids, int width = 2, int height = 2, const std::string& name = "a") {
    return fmt::format(R"(<layer name="{}" width="{}" height="{}"><data encoding="csv">{}</data></layer>)",
                       name, width, height, gids);
}

struct Tiled : Importing {
    const World& take(const std::string& xml) { return import("map.tmx", xml); }

    const World& objects(const std::string& xml) {
        return take(map(sheet + "<objectgroup name='Walls'>" + xml + "</objectgroup>"));
    }

    const Element& sprite(std::size_t index = 0) const { return *allOf(world(), Kind::Sprite).at(index); }

    const Element& tileMap(std::size_t index = 0) const { return *allOf(world(), Kind::TileMap).at(index); }

    /// The first TileMap's tiles as they are drawn, in the world's coordinates.
    std::vector<ShownTile> tiles(double seconds = 0) const {
        const auto& tiles = tileMap().as<TileMap>();
        std::vector<ShownTile> all = shownTiles({world(), tiles}, tiles.cells.bounds(), seconds);
        for (ShownTile& tile : all) {
            tile.frame = frameOf(world(), tileMap().id) * tile.frame;
        }
        return all;
    }

    Vec2 centreOfTile(std::size_t index = 0) const {
        const ShownTile tile = tiles().at(index);
        return tile.frame(Vec2{tile.picture.region.width, tile.picture.region.height} / 2);
    }

    std::string roles() const {
        std::string all;
        for (const LayerChoice& choice : result.choices) {
            all += layerRoleNames[static_cast<std::size_t>(choice.role)].front();
        }
        return all;
    }

    Rect boundsOf(const std::string& name) const { return treeBounds(world(), named(world(), name)); }
};

} // namespace

TEST_CASE_METHOD(Tiled, "A tile layer reads the same in every encoding") {
    const std::string expected = writeWorld(take(map(sheet + csvLayer("3,0,\n0,12"))));
    CHECK(centreOfTile(1) == Vec2{48, 48});
    CHECK(tiles()[1].picture.region == Region{96, 32, 32, 32});
    CHECK(*tiles()[1].picture.image == "../art/sheet.png");
    const std::string data =
        GENERATE(R"(<data><tile gid="3"/><tile/><tile/><tile gid="12"/></data>)",
                 R"(<data encoding="base64"> AwAAAAAAAAAAAAAADAAAAA== </data>)",
                 R"(<data encoding="base64" compression="zlib">eJxjZkAAHiAGAABwABA=</data>)",
                 R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NmQAAeIAYAH0CljxAAAAA=</data>)",
                 R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAwAAAAAAAAAAAAAADAAAAA==</data>)");
    CHECK(writeWorld(take(map(sheet + "<layer name='a' width='2' height='2'>" + data + "</layer>"))) ==
          expected);
}

TEST_CASE_METHOD(Tiled, "An infinite map has its chunks where they are") {
    take(map(
        sheet +
            R"(<layer><data encoding="csv"><chunk x="-4" y="2" width="2" height="1">0,3</chunk></data></layer>)",
        R"(infinite="1")"));
    CHECK(centreOfTile() == Vec2{-80, 80});
}

TEST_CASE_METHOD(Tiled, "An external tileset with a margin and spacing and an offset") {
    folder.write(
        "sets/a.tsx",
        R"(<tileset tilewidth="20" tileheight="50" margin="2" spacing="4"><tileoffset x="1" y="3"/><image source="../art/sheet.png"/></tileset>)");
    take(map("<tileset firstgid='5' source='sets/a.tsx'/>" + csvLayer("16", 1, 1)));
    CHECK(tiles()[0].picture.region == Region{26, 56, 20, 50});
    CHECK(centreOfTile() == Vec2{11, 10});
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
    CHECK(treeBounds(world, tileShapesOf(world, tileMap()).at(0).elementFor(tileMap())) == box);
    CHECK(tiles()[0].frame({8, 4}) == Near{box.centre()});
}

TEST_CASE_METHOD(Tiled, "A box slides along the floor of a closed room with no snag") {
    std::string rows;
    for (int cell = 0; cell < 40 * 5; ++cell) {
        rows += cell < 40 || cell >= 160 || cell % 40 == 0 || cell % 40 == 39 ? "1," : "0,";
    }
    const World& world =
        take(map(sheet + csvLayer(rows, 40, 5) +
                 R"(<objectgroup><object name="box" x="40" y="97" width="30" height="30"><properties>
        <property name="bodyType" value="dynamic"/><property name="friction" value="0.0"/></properties></object></objectgroup>)"));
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
        <objectgroup name="Walls"><properties><property name="solid" value="true"/></properties><object name="far" width="9" height="9"/></objectgroup></group>)" +
        csvLayer("1,0,0,0")));
    const Layer& sky = world.settings.layers.at(0);
    CHECK(std::tuple(sky.name, sky.opacity, sky.parallax, sky.visible) ==
          std::tuple("sky", 0.25, Vec2{0.5, 1}, false));
    CHECK(sprite().as<Sprite>().color == Color{1, 0, 0, 1});
    CHECK(sky.repeat.x > 0);
    CHECK(boundsOf("far").left == 10);
    CHECK(allOf(world, Kind::Shape).at(0)->parent == tileMap().parent);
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
    CHECK(centreOfTile() == centre);
}

TEST_CASE_METHOD(Tiled, "Any animation plays, and a tile that no tileset has is listed") {
    take(
        map(R"(<tileset firstgid="1" name="set" tilewidth="32" tileheight="32"><image source="art/sheet.png"/>
        <tile id="0"><animation><frame tileid="5" duration="100"/><frame tileid="2" duration="300"/></animation></tile></tileset>)" +
            csvLayer("1,0,999,0")));
    for (const auto& [seconds, left] : {std::pair(0.05, 160.0), {0.15, 64.0}, {0.35, 64.0}, {0.45, 160.0}}) {
        CHECK(tiles(seconds)[0].picture.region.x == left);
    }
    CHECK_THAT(warnings(), Catch::Contains("999"));
}

TEST_CASE_METHOD(Tiled, "A layer's role comes from its properties, then its name, unless the user chooses") {
    const auto named = [](const std::string& name, const std::string& property = {}) {
        return fmt::format("<layer name='{}' width='2' height='2'><properties>{}</properties><data "
                           "encoding='csv'>0,0,3,0</data></layer>",
                           name, property);
    };
    const std::string xml = map(sheet + named("Background") + named("Ground") + named("ladders") +
                                named("Walls", "<property name='collides' value='false'/>") +
                                named("Decor", "<property name='isSolid' type='bool' value='true'/>"));
    take(xml);
    CHECK(roles() == "pstps");
    CHECK(isSolidAt({16, 48}));
    CHECK_FALSE(isSolidAt({48, 48}));
    import("map.tmx", xml, {{{"Ground", LayerRole::Trigger}, {"Decor", LayerRole::Picture}}});
    CHECK(roles() == "pttpp");
    CHECK_FALSE(isSolidAt({16, 48}));
    CHECK_THAT(warnings(), Catch::Contains("othing is solid"));
    CHECK_THAT(importFile(folder / "map.tmx", assets, {{{"Grond", LayerRole::Solid}}}).error(),
               Catch::Contains("nearest is \"Ground\""));
}

TEST_CASE_METHOD(Tiled, "An object with a class is a Marker unless it says that it is solid") {
    take(map(R"(<objectgroup name="Things"><object class="Enemy" width="9" height="9"/>
        <object class="Door" x="20" width="9" height="9"><properties><property name="solid" value="true"/></properties></object></objectgroup>)"));
    CHECK_FALSE(isSolidAt({4, 4}));
    CHECK(isSolidAt({24, 4}));
}

TEST_CASE_METHOD(Tiled, "A map in JSON reads as the same map in XML does") {
    const std::string expected = writeWorld(take(map(sheet + csvLayer("1,0,2,3", 2, 2, "Ground"))));
    CHECK(writeWorld(
              import("map.tmj", R"({"type": "map", "width": 2, "height": 2, "tilewidth": 32, "tileheight": 32,
        "tilesets": [{"firstgid": 1, "name": "sheet", "tilewidth": 32, "tileheight": 32, "image": "art/sheet.png", "tiles": [
            {"id": 0, "objectgroup": {"objects": [{"width": 32, "height": 32}]}},
            {"id": 1, "objectgroup": {"objects": [{"width": 16, "height": 8}]}}]}],
        "layers": [{"type": "tilelayer", "name": "Ground", "width": 2, "height": 2, "data": [1, 0, 2, 3]}]})")) ==
          expected);
}

TEST_CASE_METHOD(Tiled, "A terrain set becomes a terrain, and a colour key is see-through") {
    REQUIRE(quarters(128).save(QString::fromStdString((folder / "art/sheet.png").string())));
    take(map(
        R"(<tileset firstgid="1" name="set" tilewidth="32" tileheight="32"><image source="art/sheet.png" trans="00ff00"/>
        <wangsets><wangset name="Set" type="edge"><wangcolor name="Wall"/><wangtile tileid="4" wangid="0,0,1,0,0,0,1,0"/></wangset></wangsets>
        </tileset>)" +
        csvLayer("5,0,0,0")));
    const Tileset& tileset = TileGeometry(world(), tileMap().as<TileMap>()).tileset;
    CHECK(std::pair(tileset.tile(5).terrain, tileset.tile(5).joins) ==
          std::pair<std::string, int>("Wall", joins::e | joins::w));
    const Image keyed = loadImage(assets.find(tileset.image).value().file).value();
    CHECK(std::pair(keyed.at(0, 0), keyed.at(200, 0)) == std::pair(Pixel{255, 0, 0, 255}, Pixel{}));
}

TEST_CASE_METHOD(Tiled, "The outline of an isometric tile is projected by its tileset's grid") {
    take(R"(<map orientation="isometric" width="1" height="1" tilewidth="64" tileheight="32">
        <tileset firstgid="1" tilewidth="64" tileheight="32"><grid orientation="isometric" width="64" height="32"/><image source="art/sheet.png"/>
        <tile id="0"><objectgroup><object width="32" height="32"/></objectgroup></tile></tileset>)" +
         csvLayer("1", 1, 1) + "</map>");
    CHECK(isSolidAt({60, 16}));
    CHECK_FALSE(isSolidAt({4, 4}));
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

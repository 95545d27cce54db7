#include "engine/model/world/tree.h"
#include "engine/pack/flat_writer.h"
#include "tests/support/every_type.h"
#include "tests/support/shipping.h"
#include "tests/support/tiles.h"

#include <box2d/box2d.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace orb::test {

namespace {

struct Flat {
    Flat(const World& world, FlatUnits units) {
        REQUIRE(document.load_string(writeFlatWorld(world, {units}).c_str()));
    }

    std::string operator[](const std::string& xpath) const {
        return pugi::xpath_query(xpath.c_str()).evaluate_string(document);
    }

    pugi::xml_document document;
};

} // namespace

TEST_CASE("A flat export spells out every property that has a value") {
    const World world = worldOfEveryType();
    const Flat flat(world, FlatUnits::Pixels);
    for (const ElementPtr& element : world.elements()) {
        for (const Property<Element>& property : tableOf(*element)) {
            const bool isExpected = !property.editorOnly && property.name != "ZoneGravity" &&
                                    property.name != "ZoneFalloff" && property.name != "Grip" &&
                                    property.name != "TileSize" && property.name != "TextureRegion";
            CAPTURE(typeNameOf(*element), property.name);
            CHECK((!isExpected ||
                   flat[fmt::format("count(//*[@ID={}]/@{})", toInt(element->id), property.name)] == "1"));
        }
    }
    CHECK(flat["count(//@Locked)"] == "0");
}

TEST_CASE("A flat export derives what a loader would have to") {
    const World world = level("<Body ID='1000001' Position='100 50' Angle='90' Mass='2' "
                              "AngularVelocity='10'><Shape Type='Circle' Size='50 0' Material='Rubber'/>"
                              "<Sprite Name='front' Depth='1' Position='50 0' Size='100 50' TileSize='25 25' "
                              "Scale='2 1'><Sprite Name='child' Depth='-2'/></Sprite>"
                              "<Sprite Name='middle'/></Body><Joint Type='Pivot' BodyA='1000000' "
                              "BodyB='1000001' Pivot='100 0' Lower='-10' Upper='20' MotorForce='5000'/>",
                              "<Shape Type='Polygon' Points='0 0, 50 0, 50 100'/>");
    const Flat pixels(world, FlatUnits::Pixels);
    const Flat metres(world, FlatUnits::Metres);
    for (const auto& [xpath, inPixels, inMetres] : std::initializer_list<std::array<const char*, 3>>{
             {"//World/@Resolution", "1280 720", "1280 720"},
             {"//WorldSpace/@Gravity", "0 500", "0 -10"},
             {"//Body/@Position", "100 50", "2 -1"},
             {"//Body/@Angle", "90", "-90"},
             {"//Body/@AngularVelocity", "10", "-10"},
             {"//Body/@Moment", "2500", "1"},
             {"//Body/Shape/@Size", "50 0", "1 0"},
             {"//Body/Shape/@Elasticity", "0.8", "0.8"},
             {"//StaticBody/Shape/@Points", "0 0, 50 0, 50 100", "1 -2, 1 0, 0 0"},
             {"count(//Convex)", "1", "1"},
             {"concat(//Joint/@Lower, ' ', //Joint/@Upper, ' ', //Joint/@RestAngle)", "-10 20 90",
              "-20 10 -90"},
             {"concat(//Joint/@Position, ', ', //Joint/@Size)", "100 0, -50 0", "2 0, -1 0"},
             {"//Joint/@MotorForce", "5000", "2"},
             {"//*[@Name='front']/@Transform", "200 0 0 50 -50 -25", "4 0 0 -1 -1 0.5"},
             {"//*[@Name='front']/@TextureTile", "4 2", "4 2"},
             {"concat(//*[@Name='child']/@DrawOrder, //*[@Name='middle']/@DrawOrder, "
              "//*[@Name='front']/@DrawOrder)",
              "012", "012"}}) {
        CAPTURE(xpath);
        CHECK(pixels[xpath] == inPixels);
        CHECK(metres[xpath] == inMetres);
    }
}

TEST_CASE("A flat export holds no piece that Box2D would assert on") {
    const Flat flat(
        level("", "<Shape Type='Polygon' Points='0 0, 100 0, 100 50, 50 50, 50 100, 49.95 100.05, 0 100'/>"
                  "<Shape Name='sliver' Type='Polygon' Points='0 0, 200 0, 200 0.1, 0 0.1'/>"),
        FlatUnits::Metres);
    CHECK(flat["count(//Shape[@Name='sliver']/Convex)"] == "1");
    for (const pugi::xpath_node& piece : flat.document.select_nodes("//Convex")) {
        std::string text = piece.node().attribute("Points").value();
        std::ranges::replace(text, ',', ' ');
        std::istringstream numbers(text);
        std::vector<b2Vec2> corners;
        for (b2Vec2 corner{0, 0}; numbers >> corner.x >> corner.y;) {
            corners.push_back(corner);
        }
        b2PolygonShape polygon;
        polygon.Set(corners.data(), static_cast<int>(corners.size()));
        CHECK(std::cmp_equal(polygon.m_count, corners.size()));
    }
}

TEST_CASE("A Joint that a run leaves out has no JointDef") {
    const Flat flat(level("<Body ID='1000001'/><Joint Type='Pivot' BodyA='1000001' BodyB='1000001'/><Joint "
                          "Type='Pivot' BodyA='1000000' BodyB='1000001'/>"),
                    FlatUnits::Pixels);
    CHECK(flat["count(//Joint[1]/JointDef)"] == "0");
    CHECK(flat["//Joint[2]/JointDef/@Type"] == "Revolute");
}

TEST_CASE("Flat JSON has the nodes and the attributes of flat XML, with their types") {
    const World world = worldOfEveryType();
    const Flat flat(world, FlatUnits::Pixels);
    const auto json = nlohmann::json::parse(writeFlatWorld(world, {.format = FlatFormat::Json}));
    for (std::vector open{std::pair(flat.document.child("World"), &json)}; !open.empty();) {
        const auto [xml, node] = open.back();
        open.pop_back();
        CHECK(node->at("tag") == xml.name());
        CHECK(std::cmp_equal(node->size() - node->count("children") - node->count("text") - 1,
                             std::ranges::distance(xml.attributes_begin(), xml.attributes_end())));
        std::size_t index = 0;
        for (const pugi::xpath_node& child : xml.select_nodes("*")) {
            open.emplace_back(child.node(), &node->at("children").at(index++));
        }
    }
    CHECK(json.at("Resolution") == nlohmann::json::array({1280, 720}));
    CHECK(json.at("children").at(0).at("StepsPerSecond") == 60);
}

TEST_CASE("A Sprite that only a shader draws has no Mesh if it blends as a light does") {
    const Flat flat(
        level("", "<Sprite Name='glow' Size='9 9' Shader='Glow' BlendingMode='Add'/>"
                  "<Shape Type='Circle' Size='9 0'><Sprite Name='water' Size='9 9' Shader='Water'/></Shape>"),
        FlatUnits::Pixels);
    CHECK(flat["count(//Sprite[@Name='glow']/Mesh)"] == "0");
    CHECK(flat["count(//Sprite[@Name='water']/Mesh)"] == "1");
}

TEST_CASE("A tiled Sprite's Mesh is cut where its texture repeats") {
    const World world = level(
        "",
        "<Sprite Position='15 5' Size='30 10' Texture='a.png' TextureRegion='8 0 8 8' TileSize='20 10'/>");
    pugi::xml_document flat;
    flat.load_string(
        writeFlatWorld(world, {.sizeOf = [](const std::string& /*path*/) { return Vec2{16, 8}; }}).c_str());
    const pugi::xml_node mesh = flat.select_node("//Mesh").node();
    CHECK_THAT(mesh.attribute("Corners").value(), Catch::Contains("20 10") && Catch::Contains("30 10"));
    CHECK_THAT(mesh.attribute("Texels").value(),
               Catch::Contains("0.5 0") && Catch::Contains("1 1") && Catch::Contains("0.75 1"));
}

TEST_CASE("A flat export copies images and sounds, names Instances, and lists what is left to the game") {
    const Scratch folder;
    const fs::path source = folder.write(
        "p/a.world.xml",
        "<World><Layer><WorldSpace><StaticBody><Shape Type='Circle' Size='9 0' OneWay='true'/></StaticBody>"
        "<Instance ID='5000001' Name='prize' File='parts/coin.prefab.xml'/></WorldSpace></Layer></World>");
    const Result<Summary> flat = exportTo(source, folder / "flat", "flat");
    REQUIRE(flat);
    const auto files = filesIn(folder / "flat");
    CHECK(files.contains("images/coin.png"));
    CHECK(files.contains("sounds/coin.wav"));
    CHECK(files.size() == flat->assets + 2);
    CHECK_THAT(files.at("a.flat.xml"), Catch::Contains(R"(Name="prize" File="parts/coin.prefab.xml")"));
    CHECK_THAT(dutiesOf(*flat),
               Catch::Contains("1 Collectible Behaviour") && Catch::Contains("1 one-way Shape"));
    CHECK_THAT(dutiesOf(exportTo(source, folder / "love", "love").value()),
               Catch::Contains("1 Collectible Behaviour") && !Catch::Contains("one-way"));
}

TEST_CASE("An export for another engine renews its own files, and leaves the user's alone") {
    const Scratch folder;
    const auto showing = [&](const std::string& name, const std::string& image) {
        return folder.write("p/" + name + ".world.xml",
                            "<World><Layer><WorldSpace><StaticBody><Sprite Size='9 9' Texture='" + image +
                                "'/></StaticBody></WorldSpace></Layer></World>");
    };
    const std::string crate = readFile(builtInFolder() / "images/crate.png").value();
    folder.write("p/art.png", readFile(builtInFolder() / "images/coin.png").value());
    REQUIRE(exportTo(showing("a", "art.png"), folder / "game", "love"));
    folder.write("game/main.lua", "mine");
    folder.write("p/art.png", crate);
    CHECK(exportTo(showing("a", "art.png"), folder / "game", "love").value().leftOut.empty());
    folder.write("game/images/crate.png", "mine too");
    CHECK(exportTo(showing("b", "images/crate.png"), folder / "game", "love").value().leftOut.size() == 1);
    const auto files = filesIn(folder / "game");
    CHECK(files.at("art.png") == crate);
    CHECK(files.at("main.lua") == "mine");
    CHECK(files.at("images/crate.png") == "mine too");
    CHECK(files.contains("a.flat.json"));
    CHECK(files.contains("orbsmith/init.lua"));
    CHECK(exportTo(showing("a", "art.png"), folder / "p", "flat"));
}

} // namespace orb::test

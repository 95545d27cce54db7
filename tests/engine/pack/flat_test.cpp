#include "docs/flat_loader.h"
#include "engine/model/world/tree.h"
#include "engine/pack/flat_writer.h"
#include "tests/support/every_type.h"
#include "tests/support/shipping.h"
#include "tests/support/tiles.h"

namespace orb::test {

namespace {

struct Flat {
    Flat(const World& world, FlatUnits units) {
        REQUIRE(document.load_string(writeFlatWorld(world, units).c_str()));
    }

    std::string operator[](const std::string& xpath) const {
        return pugi::xpath_query(xpath.c_str()).evaluate_string(document);
    }

    pugi::xml_document document;
};

} // namespace

TEST_CASE("Bodies that only pugixml and Box2D load from a flat export fall and rest where ours do") {
    const std::string box = "<Shape Type='Polygon' Points='-20 -20, 20 -20, 20 20, -20 20' Material='Wood'/>";
    const std::string disc = "<Shape Type='Circle' Size='20 0' Material='Stone'/>";
    const World world = level(
        "<Body Position='100 300'>" + box + "</Body><Body Position='105 200' Mass='3'>" + box +
            "</Body><Body Position='300 400' Angle='20'>" + box +
            "</Body><Body Position='480 300' AngularDamping='2'>" + disc +
            "</Body><Body Position='750 350' AngularDamping='2'>" + disc +
            "</Body><Body Position='1000 500'><Shape Type='Polygon' Position='-30 -30' Points='0 0, 20 0, 20 "
            "40, 70 40, 70 60, 0 60' Material='Metal'/></Body>"
            "<Body ID='1000050' Position='1200 100' Damping='2'>" +
            disc +
            "</Body><Joint Type='Pin' BodyA='1000000' BodyB='1000050' Position='1100 100'/>"
            "<Body ID='1000051' Position='700 100'>" +
            box +
            "</Body><Joint Type='Pivot' BodyA='1000000' BodyB='1000051' Pivot='600 100' Lower='-5' "
            "Upper='30'/>",
        "<Shape Type='Segment' Position='0 600' Size='1280 600' Material='Ground'/>"
        "<Shape Type='Chain' Position='400 400' Points='0 0, 100 80, 200 0' Material='Ground'/>"
        "<Shape Type='Polygon' Points='700 450, 800 520, 900 450, 900 560, 700 560' Material='Ground'/>");
    const Flat flat(world, FlatUnits::Metres);
    FlatLayer layer(flat.document.child("World").child("Layer"));
    for (const double seconds : {0.5, 10.0}) {
        for (int step = seconds < 1 ? 0 : 30; step < seconds * 60; ++step) {
            layer.world.Step(1.0F / 60, 10, 4);
        }
        const World ours = played(world, seconds);
        for (const Element* body : allOf(ours, Kind::Body)) {
            const b2Body& theirs = *layer.bodies.at(toInt(body->id));
            CAPTURE(seconds, body->id);
            // Plain Box2D keeps polygons 0.75 px apart, so a crate that tumbles ends a little to one side.
            CHECK(body->position.x == Approx(theirs.GetPosition().x * 50).margin(5));
            CHECK(body->position.y == Approx(-theirs.GetPosition().y * 50).margin(1.6));
            if (shapesOf(ours, body->id).front()->as<Shape>().type == ShapeType::Polygon) {
                CHECK(body->as<Body>().angle == Approx(-toDegrees(theirs.GetAngle())).margin(1));
            }
        }
    }
    CHECK(std::ranges::count(readFile(ORBSMITH_SOURCE_DIR "/docs/flat_loader.h").value(), '\n') < 150);
}

TEST_CASE("The sample loader holds a Body on tiles") {
    const Flat flat(
        level("<Body ID='1000001' Position='24 0'><Shape Type='Circle' Size='10 0' Elasticity='0'/></Body>",
              tileMapXml({"", "57"})),
        FlatUnits::Metres);
    FlatLayer layer(flat.document.child("World").child("Layer"));
    for (int step = 0; step < 120; ++step) {
        layer.world.Step(1.0F / 60, 10, 4);
    }
    CHECK(-layer.bodies.at(1'000'001)->GetPosition().y * 50 == Approx(62).margin(1));
}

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

} // namespace orb::test

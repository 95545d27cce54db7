#include "tests/support/scripted.h"
#include "tests/support/shipping.h"

#include <box2d/box2d.h>
#include <orbsmith/game.h>

// These use the public API as a game does. They may grow, but a change that breaks one breaks games.
namespace orb::test {

namespace {

using orbsmith::Game;
using EventKind = orbsmith::Event::Kind;

struct Hosted {
    Game load(const std::string& xml) const {
        REQUIRE(exportTo(folder.write("edit/a.world.xml", xml), folder / "game"));
        return Game(folder / "game");
    }

    static std::vector<orbsmith::Event> play(Game& game, double seconds, EventKind kind) {
        for (const double end = game.seconds() + seconds; game.seconds() < end;) {
            game.step();
        }
        std::vector<orbsmith::Event> events = game.takeEvents();
        std::erase_if(events, [&](const orbsmith::Event& event) { return event.kind != kind; });
        return events;
    }

    Scratch folder;
};

} // namespace

TEST_CASE_METHOD(Hosted, "A host steps a game and sends it input and reads it") {
    Game game = load(levelXml(
        ball("a", "Position='100 500' Mass='2'",
             "<Property Name='Health' Type='Number' Value='3'/>" + on("OnKey", "print(key, orb.mouse().x)")),
        floorShape));
    const orbsmith::Id body = game.find("a");
    CHECK(game.takeEvents().at(0).kind == EventKind::WorldStart);
    CHECK(game.query("//Body") == std::vector{body});
    CHECK_THROWS_AS(game.query("//Body["), orbsmith::Error);
    CHECK(std::get<double>(game.property(body, "Moment")) == Approx(400));
    CHECK(std::get<std::string>(game.property(game.find("a disc"), "Type")) == "Circle");
    CHECK(std::get<double>(game.customProperty(body, "Health")) == 3);
    CHECK(game.property(body, "Nothing").index() + game.property(0, "Mass").index() == 0);
    CHECK_FALSE(game.pose(game.find("floor")));

    game.watch(body);
    const orbsmith::Event hit = play(game, 1, EventKind::Collide).at(0);
    CHECK(std::pair(hit.element, hit.other) == std::pair(game.find("a disc"), game.find("floor")));
    CHECK(hit.normal.y == Approx(1));
    CHECK(game.pose(body)->position.y == Approx(580).margin(1));

    game.moveMouse({7, 8});
    CHECK(game.setKey("Space", true));
    CHECK_FALSE(game.setKey("F13", true));
    CHECK(play(game, 0.1, EventKind::Print).at(0).text == "Space\t7");
    game.run("error('no')");
    CHECK(game.takeEvents().at(0).kind == EventKind::Error);

    game.box2dBody(body)->ApplyLinearImpulseToCenter({0, -20}, true);
    game.step();
    CHECK(game.box2dBody(body)->GetWorld() == game.box2dWorld(game.find("floor")));
    CHECK(game.pose(body)->velocity.y == Approx(-10 * game.pixelsPerMetre()).margin(10));
    game.run("orb.quit()");
    game.step();
    CHECK(game.hasQuit());
}

TEST_CASE_METHOD(Hosted, "A host is told why a game does not open") {
    CHECK_THROWS_WITH(Game(folder / "none"), Catch::Contains("none: error: cannot read"));
    CHECK_THROWS_AS(Game(folder.write("a.world.xml", "<World Zoom='x'/>")), orbsmith::Error);
}

TEST_CASE_METHOD(Hosted, "A host gets the Sprites in view as triangles in the order of drawing") {
    Game game = load(levelXml(
        "",
        "<Sprite Position='100 100' Size='40 20' Depth='1' Texture='images/ball.png' Frames='2 1' Frame='1' "
        "TextureTile='3 1' FlipVertical='true'/>"
        "<Sprite Position='9000 0' Size='9 9'/><Sprite Size='9 9' Visible='false'/>"
        "<Shape Type='Polygon' Points='0 0, 20 0, 20 40, 70 40, 70 60, 0 60'><Sprite Clip='true' Color='1 0 "
        "0 0.5'/></Shape>"
        "<Shape Type='Chain' Points='0 200, 100 200, 300 200'><Sprite Clip='true' Size='0 10'/></Shape>"));
    const std::vector<orbsmith::Sprite> sprites = game.sprites({2560, 1440});
    const auto areaOf = [](const orbsmith::Sprite& sprite) {
        double area = 0;
        for (std::size_t i = 0; i < sprite.triangles.size(); i += 3) {
            const auto corner = [&](std::size_t offset) {
                return Vec2{sprite.triangles[i + offset].position.x, sprite.triangles[i + offset].position.y};
            };
            area += cross(corner(1) - corner(0), corner(2) - corner(0)) / 2;
        }
        return area / 4;
    };
    REQUIRE(sprites.size() == 3);
    CHECK(areaOf(sprites[0]) == Approx(2200));
    CHECK(sprites[0].color.alpha == 0.5);
    CHECK(areaOf(sprites[1]) == Approx(3000));
    const orbsmith::Sprite& tiled = sprites[2];
    CHECK(tiled.texture == folder / "game/images/ball.png");
    CHECK(std::pair(tiled.region.left, tiled.region.right) == std::pair(0.5, 1.0));
    CHECK(Vec2{tiled.triangles[1].position.x, tiled.triangles[1].position.y} == Near{{240, 180}});
    CHECK(Vec2{tiled.triangles[1].texture.x, tiled.triangles[1].texture.y} == Near{{3, 1}});
}

TEST_CASE_METHOD(Hosted, "A host steers streaming and keeps data of its own on an Area") {
    struct Visits {
        std::unique_ptr<int> count = std::make_unique<int>(0);
    };

    Game game =
        load(stripXml("", "", "<Area X='20' Y='0'><Property Name='Dark' Type='Bool' Value='true'/></Area>"));
    const orbsmith::Area home{1, 0, 0};
    for (const double x : {500, 20'500, 500}) {
        game.setCenterOfAction(orbsmith::Vec2{x, 0});
        for (const orbsmith::Event& event : play(game, 0.01, EventKind::AreaEnter)) {
            ++*game.dataOf<Visits>(event.area).count;
        }
    }
    CHECK(*game.dataOf<Visits>(home).count == 2);
    CHECK(*game.dataOf<Visits>({1, 20, 0}).count == 1);
    CHECK_THROWS_AS(game.dataOf<int>(home), std::bad_any_cast);
    CHECK(game.loadedAreas() == std::vector<orbsmith::Area>{home, {1, 1, 0}, {1, 2, 0}});
    CHECK(std::get<bool>(game.customProperty({1, 20, 0}, "Dark")));
    game.box2dWorld(1);
    game.setCenterOfAction(orbsmith::Vec2{39'000, 0});
    CHECK(play(game, 0.01, EventKind::AreaLeave).size() == 3);
    CHECK(game.box2dOrigin(1).x == Approx(39'000).margin(400));
}

} // namespace orb::test

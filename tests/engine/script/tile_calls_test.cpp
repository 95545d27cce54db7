#include "engine/timeline/timeline.h"
#include "tests/support/scripted.h"
#include "tests/support/shipping.h"
#include "tests/support/tiles.h"

namespace orb::test {

TEST_CASE_METHOD(Scripted, "Collision always agrees with the cells, as a script changes them") {
    const bool isOnBody = GENERATE(false, true);
    const std::string map = tileMapXml({"56"}, "Position='-100 30'");
    start(isOnBody ? "<Body Manual='true' Position='7 9' Angle='30'>" + map + "</Body>" : "",
          isOnBody ? "" : map);
    CHECK(runTest(R"(
        local map = orb.find('map')
        local up = map:cellPosition(0, 0) - map:cellPosition(0, 1)
        -- How far below the cell's top each tile begins, in the middle of the cell.
        local depths = {[56] = 0, [57] = 24, [49] = 24, [50] = 24}
        local numbers = {0, 56, 56, 57, 49, 50, 60}
        math.randomseed(5)
        for round = 1, 30 do
          for _ = 1, 25 do map:setTile(math.random(-18, 17), math.random(-1, 2) * 8, numbers[math.random(#numbers)]) end
          if round % 3 == 0 then orb.pause(0) end
          for y = -8, 16, 8 do for x = -18, 17 do
            local tile, middle = map:getTile(x, y), map:cellPosition(x, y)
            local hit, depth = space:raycast(middle + up, middle - up * 0.45), tile and depths[tile.Number]
            assert((hit ~= nil) == (depth ~= nil), x .. ' ' .. y)
            assert(not hit or (hit.point - (middle + up * (0.5 - depth / 48))):length() < 1.5, x .. ' ' .. y)
            assert(not hit or hit.cell == orb.vec(x, y))
          end end
        end
        print('agreed'))") == "agreed");
}

TEST_CASE_METHOD(Scripted, "A box slides over tiles and chunks with no snag") {
    start("<Body Name='box' Position='30 28' Velocity='400 0'><Shape Type='Polygon' Points='-20 -20, 20 -20, "
          "20 20, -20 20' Friction='0' Elasticity='0'/></Body>",
          tileMapXml({"", repeated("56 58 11", 20)}));
    CHECK(runTest("orb.pause(5) local box = orb.find('box') print(math.floor(box.Velocity.x + 0.5), "
                  "math.abs(box.Angle) < 0.5)") == "400\ttrue");
}

TEST_CASE_METHOD(Scripted, "A sleeping Body falls as soon as its tile is gone") {
    start(ball("ball", "Position='24 28'"), tileMapXml({"", "56"}));
    CHECK(runTest("orb.pause(3) local ball = orb.find('ball') print(ball.Position.y < 30) "
                  "orb.find('map'):setTile(0, 1) "
                  "orb.pause(0) print(ball.Velocity.y > 0)") == "true | true");
}

TEST_CASE_METHOD(Scripted, "A one-way tile lets a Body up and holds it") {
    start(ball("ball", "Position='24 150' Velocity='0 -600'"), tileMapXml({"", "54"}));
    CHECK(runTest("orb.pause(4) print(math.abs(orb.find('ball').Position.y - 28) < 2)") == "true");
}

TEST_CASE_METHOD(Scripted, "A contact reports its cell and its tile") {
    const std::string report =
        on("OnCollide",
           "print(other.Name, contact.cell.x, contact.cell.y, contact.tile.Class, contact.tile.Material)");
    start(ball("ball", "Position='72 0'", "", report), tileMapXml({"", ". 59", "", "56 58"}));
    CHECK(play(1.5) == "map\t1\t1\tSpikes\t | map\t1\t3\t\tIce");
}

TEST_CASE_METHOD(Scripted, "A TileMap on a Body falls, and lands by its tiles") {
    start("<Body Name='lump' Position='100 100'>" + tileMapXml({"56 56", "56 56"}, "Position='-48 -48'") +
              "</Body>",
          floorShape);
    CHECK(runTest("orb.pause(5) print(math.abs(orb.find('lump').Position.y - 552) < 2)") == "true");
}

TEST_CASE_METHOD(Scripted, "A wrong cell, tile or terrain is an error that changes nothing") {
    const auto [call, reason] =
        GENERATE(table<std::string, std::string>({{"setTile(0.5, 0, 56)", "whole numbers"},
                                                  {"setTile(0, 0, 700)", "no tile 700"},
                                                  {"setTile(0, 0, 57, 'q')", "q"},
                                                  {"setTile(999999, 999999, 57)", "limit"},
                                                  {"setTerrain(0, 0, 'Mud')", "Mud"}}));
    start("", tileMapXml({"56"}));
    CHECK_THAT(runTest("local map = orb.find('map') print(pcall(function() map:" + call +
                       " end)) print(map:getTile(0, 0).Number)"),
               Catch::Contains(reason) && Catch::EndsWith("| 56"));
}

TEST_CASE_METHOD(Scripted,
                 "A streamed world holds a Body on its tiles, and keeps a changed cell while it is away") {
    start(stripXml(ball("ball", "Position='500 -100'"), tileMapXml({repeated("56", 40)})));
    CHECK(runTest("orb.pause(2) print(math.abs(orb.find('ball').Position.y + 20) < 2) "
                  "orb.find('map'):setTile(0, 0, 57) "
                  "orb.setCenterOfAction(30000, 0) orb.pause(0.1) print(orb.find('map')) "
                  "orb.setCenterOfAction() orb.pause(0.1) print(orb.find('map'):getTile(0, 0).Number)") ==
          "true | nil | 57");
}

TEST_CASE("A rewind shows the cells as they were") {
    Timeline timeline(
        level(on("OnLoad", "orb.pause(0.5) orb.find('map'):setTile(0, 0, 57)"), tileMapXml({"56"})), {});
    for (int step = 0; step < 60; ++step) {
        timeline.step();
    }
    for (const auto& [step, tiles] : {std::pair(10, "56"), std::pair(50, "57"), std::pair(0, "56")}) {
        timeline.seek(step);
        CHECK(spelled(named(timeline.world(), "map").as<TileMap>().cells) == tiles);
    }
}

} // namespace orb::test

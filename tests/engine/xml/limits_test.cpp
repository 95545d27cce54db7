#include "engine/model/values/limits.h"
#include "engine/project/project.h"
#include "engine/xml/world_reader.h"
#include "tests/support/worlds.h"

namespace orb::test {

using Catch::Contains;

namespace {

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

Problems refusalOf(const std::string& xml) {
    Reading reading = readWorld(xml);
    REQUIRE_FALSE(reading.world);
    return std::move(reading.problems);
}

} // namespace

TEST_CASE("Reading ends at the first Layer past the limit") {
    const std::string most = repeated("<Layer/>\n", limits::layers);
    CHECK(worldFrom("<World>" + most + "</World>").settings.layers.size() == limits::layers);

    const Problems problems = refusalOf("<World>" + most + R"(<Layer/><Layer Visible="?"/></World>)");
    REQUIRE(problems.size() == 1);
    CHECK(describe(problems.front(), "a") ==
          "a:257: error: World/Layer[257]: more Layers than the limit of 256");
}

TEST_CASE("Reading ends after ten thousand errors, and says where") {
    const Problems problems = refusalOf(levelXml(repeated("<Body Mass='x'/>\n", 12'000)));
    REQUIRE(problems.size() == 10'001);
    CHECK_THAT(problems.back().message, Contains("too many errors"));
    CHECK(problems.back().line == problems.front().line + 10'000);
}

TEST_CASE("The limits on nesting, points and coordinates are refused by name") {
    const auto messageFor = [](const std::string& ground) {
        return refusalOf(levelXml("", ground)).front().message;
    };
    CHECK_THAT(messageFor(repeated("<Sprite>", 300) + repeated("</Sprite>", 300)), Contains("limit of 256"));
    CHECK_THAT(messageFor(repeated("<Other>", 300) + repeated("</Other>", 300)), Contains("limit of 256"));
    CHECK_THAT(
        messageFor("<Shape Type='Polygon' Points='" + repeated("1 2 ", limits::pointsInShape + 1) + "'/>"),
        Contains("limit"));
    CHECK_THAT(messageFor("<Sprite Position='10000001 0'/>"), Contains("±10,000,000"));
    CHECK_THAT(messageFor("<Shape Type='Chain' Points='0 30, 9 20' Size='9 9999999'/>"),
               Contains("scales the Points too far") && Contains("±10,000,000"));
}

TEST_CASE("An Instance's overrides keep its members within the limit on coordinates") {
    const Scratch folder;
    folder.write(
        "a.prefab.xml",
        "<Prefab><Body><Shape ID='2000001' Name='line' Type='Chain' Points='0 30, 9 20'/></Body></Prefab>");
    const fs::path file = folder.write(
        "a.world.xml",
        levelXml("<Instance File='a.prefab.xml'><Member Of='2000001' Size='9 9999999'/></Instance>"));
    const World world = loadWorld(file).world.value();
    CHECK(named(world, "line").as<Shape>().points.front() == Vec2{0, limits::coordinate});
}

} // namespace orb::test

#include "engine/check/check.h"
#include "engine/xml/world_reader.h"
#include "tests/support/scripted.h"

namespace orb::test {

namespace {

Problems problemsOf(const std::string& entries, const std::string& content, const std::string& ground = {}) {
    std::string xml = levelXml(content, ground);
    xml.insert(xml.find("<Layer"), "<Physics>" + entries + "</Physics>");
    xml.insert(xml.find("</World>"), "<Layer><WorldSpace><Body Name='far'/></WorldSpace></Layer>");
    return checkWorld(worldFrom(xml), {});
}

} // namespace

TEST_CASE("Each fault of the physics block has one problem, with its path") {
    const auto [entries, expected] = GENERATE(table<std::string, std::string>({
        {"<Constraint Type='Rod' A='a' B='none'/>",
         "warning: World/Physics/Constraint[1]/@B: there is no Body named \"none\""},
        {"<Constraint Type='Rod' A='twin' B='a'/>",
         "error: World/Physics/Constraint[1]/@A: 2 Bodies are named"},
        {"<Constraint Type='Rod' A='a' B='far'/>",
         "error: World/Physics/Constraint[1]/@B: \"a\" and \"far\" are on different Layers"},
        {"<Constraint Type='Rod' A='a' B='a'/>", "error: World/Physics/Constraint[1]/@B"},
        {"<Constraint Type='Rod' A='a' B='b' Lenght='3'/>", "the nearest name is Length"},
        {"<Pair A='Ice' B='Rubbr'/>", "error: World/Physics/Pair[1]/@B"},
        {"<Pair A='Ice' B='Wood'/><Pair A='Wood' B='Ice'/>", "error: World/Physics/Pair[2]"},
        {"<CollisionLayer Index='2' Name='x'/><CollisionLayer Index='2' Name='y'/>",
         "error: World/Physics/CollisionLayer[2]/@Index"},
        {"<Fracture Body='a' Toughness='1'><Piece Body='b'/></Fracture>",
         "error: World/Physics/Fracture[1]: a Fracture needs two"},
        {"<Fracture Body='a' Toughness='1'><Piece Body='b'/><Piece Body='b'/></Fracture>",
         "Fracture[1]/Piece[2]/@Body"},
        {"<Fracture Body='a' Toughness='1'><Piece Body='b'/><Piece Body='a'/></Fracture>",
         "a Piece of itself"},
        {"<Fracture Body='a'><Piece Body='b'/><Piece Body='c'/></Fracture>",
         "warning: World/Physics/Fracture[1]/@Toughness"},
    }));
    const Problems problems = problemsOf(
        entries, "<Body Name='a'/><Body Name='b'/><Body Name='c'/><Body Name='twin'/><Body Name='twin'/>");
    REQUIRE(problems.size() == 1);
    CHECK_THAT(describe(problems.front(), "f"), Catch::Contains(expected));
    CHECK((problems.front().element != Id::None) ==
          (entries.starts_with("<Cons") || entries.starts_with("<Frac")));
}

TEST_CASE("A world whose Joint has lost a Body is still checked") {
    const Reading reading =
        readWorld(levelXml("<Body ID='1000001'/><Joint Type='Piston' BodyA='1000001' BodyB='1000008'/>"
                           "<Joint Type='Pin' BodyA='1000001' BodyB='1000009'/>"));
    CHECK(reading.problems.size() == 2);
    CHECK(checkSalvage(reading.salvage.value(), {}, reading.problems).empty());
}

TEST_CASE("What designers trip on gets a warning, and its remedy none") {
    const auto chain = [](const std::string& mass) {
        return "<Body ID='1000001' Mass='0.1'/><Body ID='1000002' Mass='" + mass +
               "'/><Joint Type='Pivot' BodyA='1000000' BodyB='1000001'/>"
               "<Joint Type='Pivot' BodyA='1000001' BodyB='1000002'/>";
    };
    const auto masked = [](const std::string& mask) {
        return "<Body><Shape Type='Circle' Size='9 0' CollisionMask='" + mask + "'/></Body>";
    };
    const std::string overlapping = ball("a", "ID='1000001'") + ball("b", "ID='1000002' Position='15 0'");
    const auto [wrong, right, words] = GENERATE_COPY(table<std::string, std::string, std::string>({
        {chain("200"), chain("50"), "2000 times as heavy"},
        {overlapping, overlapping + "<Joint Type='Weld' BodyA='1000001' BodyB='1000002' Collide='false'/>",
         "deep inside \"b\""},
        {ball("a", "Position='100 600'"), ball("a", "Position='100 582'"), "deep inside the ground"},
        {masked("2"), masked("1 2"), "collide with nothing"},
    }));
    const Problems problems = problemsOf("", wrong, floorShape);
    REQUIRE(problems.size() == 1);
    CHECK_THAT(describe(problems.front(), "f"), Catch::Contains("warning") && Catch::Contains(words));
    CHECK(problems.front().element != Id::None);
    CHECK(problemsOf("", right, floorShape).empty());
}

} // namespace orb::test

#include "engine/check/check.h"
#include "engine/merge/merge.h"
#include "engine/merge/sequences.h"
#include "tests/support/terrain.h"

namespace orb::test {

using Catch::Contains;

namespace {

std::string worldWith(const std::string& content, const std::string& block = {},
                      const std::string& ground = {}) {
    std::string xml = levelXml(content, ground);
    return xml.insert(xml.find("<Layer"), "<Physics>" + block + "</Physics>");
}

struct Outcome : Merged {
    Outcome(const std::string& base, const std::string& ours, const std::string& theirs)
        : Merged(mergeFiles({"base", base}, {"ours", ours}, {"theirs", theirs}).value()) {}

    World world = worldFrom(bytes);
    const PhysicsBlock& physics = world.settings.physics;
};

std::string scripted(const std::string& code) {
    return worldWith("<Body ID='1000001' Name='it'>" + on("OnLoad", code) + "</Body>");
}

std::string outlined(const std::string& points) {
    return worldWith("", "", "<Shape ID='2000000' Name='it' Type='Polygon' Points='" + points + "'/>");
}

/// Three Bodies, whose IDs and places follow from `number`.
std::string breakable(int number) {
    std::string bodies;
    int id = 1'000'100 + 10 * number;
    for (const char* name : {"Wall", "Wall piece 1", "Wall piece 2"}) {
        bodies += fmt::format("<Body ID='{}' Name='{}' Position='{} 0'/>", id++, name, 300 * number);
    }
    return worldWith(bodies, "<Fracture Body='Wall' Toughness='100'><Piece Body='Wall piece 1'/><Piece "
                             "Body='Wall piece 2'/></Fracture>");
}

} // namespace

TEST_CASE("What both sides have from a squash is one Element") {
    const auto crate = [](const std::string& attributes, const std::string& onShape) {
        return worldWith("<Body ID='1734211' Name='Crate' " + attributes +
                         "><Shape ID='2734211' Type='Circle' Size='9 0' " + onShape + "/></Body>");
    };
    const Outcome clean(worldWith(""), crate("Mass='3'", ""), crate("Mass='3'", "Sensor='true'"));
    CHECK(clean.conflicts.empty());
    CHECK(allOf(clean.world, Kind::Body).size() == 1);
    CHECK(allOf(clean.world, Kind::Shape).size() == 1);
    const Outcome contested(worldWith(""), crate("Mass='3'", ""), crate("Mass='2'", ""));
    CHECK(allOf(contested.world, Kind::Body).size() == 1);
    CHECK_THAT(contested.conflicts.at(0), Contains("Mass is \"3\" in ours and \"2\" in theirs"));
}

TEST_CASE("Two new Fractures of one name stay two and each keeps its own Pieces") {
    const Outcome merged(worldWith(""), breakable(1), breakable(2));
    CHECK(merged.conflicts.empty());
    REQUIRE(merged.physics.fractures.size() == 2);
    for (const Fracture& fracture : merged.physics.fractures) {
        REQUIRE(fracture.pieces.size() == 2);
        for (const Piece& piece : fracture.pieces) {
            CHECK(merged.world.soleBodyNamed(piece.body)->position ==
                  merged.world.soleBodyNamed(fracture.body)->position);
        }
    }
}

TEST_CASE("Two new Materials of one name are never blended") {
    const auto madeOf = [](const std::string& material, int id, const std::string& numbers) {
        return worldWith("", fmt::format("<Material Name='{}' {}/>", material, numbers),
                         fmt::format("<Shape ID='{0}' Name='s{0}' Type='Circle' Size='9 0' Material='{1}'/>",
                                     id, material));
    };
    const Outcome merged(worldWith(""), madeOf("Felt", 2'000'001, "Friction='0.9'"),
                         madeOf("Felt", 2'000'002, "Elasticity='0.2'"));
    CHECK(merged.conflicts.empty());
    const auto surface = [&](const char* name) {
        return surfaceOf(merged.physics, named(merged.world, name).as<Shape>());
    };
    CHECK((surface("s2000001").friction == 0.9 && surface("s2000001").elasticity == 1));
    CHECK((surface("s2000002").friction == 0 && surface("s2000002").elasticity == 0.2));

    const Outcome builtIn(worldWith(""), madeOf("Wood", 2'000'001, "Friction='0.9'"),
                          madeOf("Wood", 2'000'002, "Elasticity='0.2'"));
    CHECK(builtIn.conflicts.size() == 2);
    CHECK_FALSE(builtIn.physics.materials.at(0).elasticity);
}

TEST_CASE("What one side adds follows the other side's rename") {
    const auto with = [](const std::string& body, const std::string& material, bool hasMore) {
        const std::string disc = "<Shape ID='{}' Type='Circle' Size='9 0' Material='{}'/>";
        return worldWith(
            fmt::format("<Body ID='1000001' Name='{}'/><Body ID='1000002' Name='Weight'/>", body),
            fmt::format("<Material Name='{}' Friction='1'/>", material) +
                (hasMore ? "<Constraint Type='Rope' A='Beam' B='Weight'/>" : ""),
            fmt::format(fmt::runtime(disc), 2'000'001, material) +
                (hasMore ? fmt::format(fmt::runtime(disc), 2'000'002, material) : ""));
    };
    std::array sides{with("Girder", "Wool", false), with("Beam", "Felt", true)};
    if (GENERATE(false, true)) {
        std::swap(sides[0], sides[1]);
    }
    const Outcome merged(with("Beam", "Felt", false), sides[0], sides[1]);
    CHECK(merged.conflicts == std::vector<std::string>());
    CHECK(merged.physics.constraints.at(0).a == "Girder");
    CHECK(merged.physics.materials.size() == 1);
    CHECK(merged.world.at(Id{2'000'002}).as<Shape>().material == "Wool");
}

TEST_CASE("Two new Constraints of different Types between the same Bodies both stay") {
    const auto tied = [](const std::string& block) {
        return worldWith("<Body ID='1000001' Name='A'/><Body ID='1000002' Name='B'/>", block);
    };
    const Outcome merged(tied(""), tied("<Constraint Type='Rope' A='A' B='B'/>"),
                         tied("<Constraint Type='Spring' A='A' B='B'/>"));
    CHECK(merged.conflicts.empty());
    CHECK(merged.physics.constraints.size() == 2);
}

TEST_CASE("An ID that both sides have added to a prefab is given to neither") {
    const auto prefab = [](const std::string& content) {
        return "<Prefab><Body ID='1000001' Name='frame'/>" + content + "</Prefab>";
    };
    const Outcome merged(prefab(""), prefab("<Body ID='1000002' Name='door'/>"),
                         prefab("<Body ID='1000002' Name='wheel'/>"));
    CHECK(allOf(merged.world, Kind::Body).size() == 3);
    CHECK_FALSE(merged.world.contains(Id{1'000'002}));
    CHECK_THAT(merged.conflicts.at(0),
               Contains(fmt::format("ours is now {} and theirs {}", toInt(named(merged.world, "door").id),
                                    toInt(named(merged.world, "wheel").id))));
}

TEST_CASE("A problem that neither side had is a conflict") {
    const auto door = [](const std::string& name, const std::string& code) {
        return worldWith(fmt::format("<Body ID='1000001' Name='{}'/><Body ID='1000002'>{}</Body>", name,
                                     on("OnLoad", code)));
    };
    CHECK_THAT(Outcome(door("Door", ""), door("Gate", ""), door("Door", "orb.find('Door')")).conflicts.at(0),
               Contains("no Element is named \"Door\""));
    CHECK(Outcome(door("Door", ""), door("Gate", ""), door("Door", "orb.find('Hatch')")).conflicts.empty());
    const std::string base = "0 0, 50 0, 100 0, 100 100, 50 100, 0 100";
    CHECK_THAT(Outcome(outlined(base), outlined("0 0, 50 70, 100 0, 100 100, 50 100, 0 100"),
                       outlined("0 0, 50 0, 100 0, 100 100, 50 30, 0 100"))
                   .conflicts.at(0),
               Contains("crosses itself"));
}

TEST_CASE("A new use of a file that the other side has renamed is a conflict") {
    const auto with = [](const std::string& first, const std::string& second) {
        return worldWith("", "",
                         "<Sprite ID='4000001' Texture='" + first + "'/>" +
                             (second.empty() ? "" : "<Sprite ID='4000002' Texture='" + second + "'/>"));
    };
    const auto conflicts = [&](const std::string& ours, const std::string& theirs,
                               const std::vector<std::string>& checkedOut) {
        const Scratch folder;
        std::ranges::for_each(checkedOut, [&](const std::string& name) { folder.write(name, ""); });
        return mergeFiles({"", with("old.png", "")}, {"", ours}, {"", theirs}, {folder / "", {}})
            .value()
            .conflicts;
    };
    const std::string renamer = with("new.png", "");
    const std::string user = with("old.png", "old.png");
    CHECK_THAT(conflicts(renamer, user, {"new.png"}).at(0),
               Contains("ours seems to have renamed to \"new.png\""));
    CHECK_THAT(conflicts(user, renamer, {"old.png"}).at(0), Contains("theirs seems to have renamed"));
    CHECK(conflicts(renamer, user, {"old.png", "new.png"}).empty());
}

TEST_CASE("Scripts merge by line and keep both versions of a line that both changed") {
    const std::string base = scripted("a = 1\nb = 2\nc = 3");
    const Outcome clean(base, scripted("a = 10\nb = 2\nc = 3"), scripted("a = 1\nb = 20\nc = 3\nd = 4"));
    CHECK(clean.conflicts.empty());
    CHECK(named(clean.world, "it").events.at(0).code == "a = 10\nb = 20\nc = 3\nd = 4");
    const Outcome contested(base, scripted("a = 10\nb = 2\nc = 3"), scripted("a = 11\nb = 2\nc = 30"));
    CHECK(contested.conflicts.size() == 1);
    CHECK(named(contested.world, "it").events.at(0).code ==
          "-- <<<<<<< ours\na = 10\n-- ======= theirs, switched off\n-- a = 11\n-- >>>>>>>\nb = 2\nc = 30");
    CHECK_THAT(checkWorld(contested.world, {}).at(0).message, Contains("a merge left both versions"));
}

TEST_CASE("Outlines merge by vertex and keep their Points in a conflict") {
    const std::string base = outlined("0 0, 50 0, 100 0, 100 100, 0 100");
    const std::string ours = outlined("0 0, 50 -9, 100 0, 100 100, 0 100");
    const Outcome clean(base, ours, outlined("0 0, 50 0, 100 -5, 100 100, 50 120, 0 100"));
    CHECK(clean.conflicts.empty());
    CHECK(named(clean.world, "it").as<Shape>().points ==
          Points{{0, 0}, {50, -9}, {100, -5}, {100, 100}, {50, 120}, {0, 100}});
    const Outcome contested(base, ours, outlined("0 0, 50 7, 100 0, 100 100, 0 100"));
    CHECK(contested.conflicts.size() == 1);
    CHECK(named(contested.world, "it").properties.at(0).value ==
          Value(std::string("0 0, 50 7, 100 0, 100 100, 0 100")));
    CHECK_THAT(checkWorld(contested.world, {}).at(0).message, Contains("a merge kept their Points"));
}

TEST_CASE("A merge of lines with one side unchanged or both alike gives the other side") {
    Chance chance(7);
    const auto text = [&] {
        std::string lines;
        for (std::size_t count = chance.below(12); count > 0; --count) {
            lines += chance.among(std::array{"a\n", "b\n", "c\n", "\n", "end"});
        }
        return lines;
    };
    for (int round = 0; round < 500; ++round) {
        const std::string base = text();
        const std::string side = text();
        CAPTURE(base, side);
        REQUIRE(merge::mergeText(base, side, base, "\n").text == side);
        REQUIRE(merge::mergeText(base, base, side, "\n").text == side);
        REQUIRE(merge::mergeText(base, side, side, "\n").text == side);
    }
}

} // namespace orb::test

#include "engine/merge/merge.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "tests/app/program.h"
#include "tests/editor/monkey.h"

namespace orb::test {

namespace {

Merged merge(const std::string& base, const std::string& ours, const std::string& theirs) {
    const tl::expected<Merged, Problems> merged =
        mergeFiles({"base", base}, {"ours", ours}, {"theirs", theirs});
    INFO((merged ? "" : describe(merged.error().front(), "")));
    REQUIRE(merged);
    return *merged;
}

/// Each branch that calls this picks the same IDs.
std::string withJointedPair(const std::string& base, const std::string& name, double x) {
    Desk desk(worldFrom(base));
    const Id a = desk.drawDynamic("Circle", {x, 100}, {x + 20, 100});
    const Id b = desk.drawDynamic("Circle", {x, 300}, {x + 20, 300});
    const Id joint = desk.draw("Joint", {x, 100}, {x, 300});
    edit(desk.document, "", [&](Transaction& edit) {
        for (const auto& [id, part] : {std::pair(a, " a"), std::pair(b, " b"), std::pair(joint, " joint")}) {
            edit.modify(id, [&, part = part](Element& element) { element.name = name + part; });
        }
    });
    return desk.bytes();
}

/// Changes, deletes and adds only at Bodies whose numbers have that parity.
std::string withOwnBodiesEdited(const std::string& base, unsigned seed, int parity) {
    Chance chance(seed);
    Desk desk(worldFrom(base), seed / 2);
    for (int number = parity; number < 20; number += 2) {
        const Id body = desk[fmt::format("b{}", number)].id;
        desk.document.select(Ids{body});
        chance.among(std::vector<std::function<void()>>{
            [&] { deleteSelection(desk.document); },
            [&] { nudgeSelection(desk.document, {3, chance.between(0, 9)}); },
            [&] { duplicateSelection(desk.document); },
            [&] {
                edit(desk.document, "", [&](Transaction& edit) {
                    addShape(edit, circleAt(edit.world().at(body).position, 7), body, {});
                });
            },
            [&] {
                edit(desk.document, "", [&](Transaction& edit) {
                    addJoint(edit, JointType::Pin, {body, edit.world().at(body).position},
                             {Id{1'000'000}, {}});
                });
            }})();
    }
    return desk.bytes();
}

/// What each Body of that parity is and holds, with no IDs.
std::multiset<std::string> bodiesOfParity(const std::string& xml, int parity) {
    const World world = worldFrom(xml);
    std::multiset<std::string> summaries;
    for (const Element* body : allOf(world, Kind::Body)) {
        if (std::stoi(body->name.substr(1)) % 2 == parity) {
            summaries.insert(fmt::format("{} {} {} {} {}", body->name, body->position.x, body->position.y,
                                         world.children(body->id).size(), world.jointsOn(body->id).size()));
        }
    }
    return summaries;
}

} // namespace

TEST_CASE(
    "Two git branches that pick the same IDs merge through the driver, and each Joint holds its own Bodies",
    "[linux]") {
    const Scratch folder;
    const auto git = [&](const QStringList& words) {
        const Outcome outcome = run(
            folder, "git",
            QStringList{"-C", "game", "-c", "user.name=Test", "-c", "user.email=test@example.org"} + words);
        INFO(outcome.output + outcome.errors);
        REQUIRE(outcome.status == 0);
    };
    const fs::path file = copyProject(builtInFolder() / "templates/empty", folder / "game", "Game").value();
    const std::string base = writeWorld(newWorld());
    folder.write(file, base);
    git({"init", "-b", "ours"});
    git({"config", "merge.orbsmith.driver", "'" ORBSMITH_PROGRAM "' merge %O %A %B"});
    git({"add", "."});
    git({"commit", "-m", "Start"});
    git({"branch", "theirs"});
    for (const std::string branch : {"theirs", "ours"}) {
        git({"checkout", branch.c_str()});
        folder.write(file, withJointedPair(base, branch, branch == "ours" ? 100 : 600));
        git({"commit", "-am", "Add a pair"});
    }
    git({"merge", "theirs", "-m", "Merge"});

    const World world = worldFrom(folder.read(file));
    for (const std::string branch : {"theirs", "ours"}) {
        CHECK(world.at(named(world, branch + " joint").as<Joint>().bodyA).name == branch + " a");
        CHECK(world.at(named(world, branch + " joint").as<Joint>().bodyB).name == branch + " b");
    }
}

TEST_CASE("Edits to unrelated Elements always merge with nothing lost") {
    const unsigned seed = GENERATE(Catch::Generators::range(0U, 60U));
    CAPTURE(seed);
    std::string bodies;
    for (int number = 0; number < 20; ++number) {
        bodies += fmt::format("<Body Name='b{0}' Position='{0}00 0'><Shape Type='Circle' Size='9 0'/></Body>",
                              number);
    }
    const std::string base = writeWorld(level(bodies));
    const std::array sides{withOwnBodiesEdited(base, 2 * seed, 0),
                           withOwnBodiesEdited(base, 2 * seed + 1, 1)};
    const Merged merged = merge(base, sides[0], sides[1]);
    CHECK(merged.conflicts.empty());
    CHECK(bodiesOfParity(merged.bytes, 0) == bodiesOfParity(sides[0], 0));
    CHECK(bodiesOfParity(merged.bytes, 1) == bodiesOfParity(sides[1], 1));
}

TEST_CASE("Any merge gives a valid world, and one with an unchanged side gives the other") {
    const unsigned seed = GENERATE(Catch::Generators::range(0U, 60U));
    CAPTURE(seed);
    const auto afterEdits = [](unsigned own, const World& start) {
        Monkey monkey(own, start);
        for (int round = 0; round < 30; ++round) {
            monkey.act();
        }
        return monkey.bytes();
    };
    const std::string base = afterEdits(seed, worldOfEveryType());
    const std::string ours = afterEdits(1000 + seed, withPrefabs(base));
    const std::string theirs = afterEdits(3000 + seed, withPrefabs(base));
    CHECK(withPrefabs(merge(base, ours, theirs).bytes).size() > 0);
    CHECK(merge(base, ours, base).bytes == ours);
    const Merged taken = merge(base, base, theirs);
    REQUIRE(taken.conflicts == std::vector<std::string>());
    CHECK(taken.bytes == theirs);
    CHECK(merge(base, ours, ours).bytes == ours);
}

TEST_CASE("An Instance that one side moves and the other unpacks is kept beside its parts") {
    const auto placed = [](int x) {
        return levelXml(fmt::format("<Instance ID='5000001' File='a.prefab.xml' Position='{} 0'>"
                                    "<Member Of='1000001' ID='1000007'/></Instance>",
                                    x));
    };
    const Merged merged = merge(placed(1), placed(2), levelXml("<Body ID='1000007' Name='part'/>"));
    CHECK(merged.conflicts.size() == 1);
    CHECK_THAT(merged.bytes, Catch::Contains("Position=\"2 0\"") && Catch::Contains("Name=\"part\""));
}

TEST_CASE("In a conflict ours wins, but an edit beats a deletion") {
    const auto with = [](const std::string& mass) {
        return levelXml(mass.empty() ? "" : "<Body ID='1000001' Name='it' Mass='" + mass + "'/>");
    };
    const auto [ours, theirs, mass] =
        GENERATE(table<std::string, std::string, double>({{"3", "4", 3}, {"", "4", 4}, {"3", "", 3}}));
    const Merged merged = merge(with("2"), with(ours), with(theirs));
    CHECK(named(worldFrom(merged.bytes), "it").as<Body>().mass == mass);
    CHECK_THAT(merged.conflicts.at(0), Catch::Contains("1000001"));
}

} // namespace orb::test

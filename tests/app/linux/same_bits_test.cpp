#include "engine/model/values/text.h"
#include "tests/app/program.h"
#include "tests/support/terrain.h"

namespace orb::test {

namespace {

/// What a command prints for a world, with these variables set.
Outcome played(const Scratch& folder, const QStringList& variables, bool isHosted) {
    const QStringList command =
        isHosted ? QStringList{ORBSMITH_HOST, "a.world.xml"}
                 : QStringList{ORBSMITH_PROGRAM, "simulate", "a.world.xml", "--seconds", "10"};
    return run(folder, "env", variables + command);
}

} // namespace

TEST_CASE("A host program's locale does not reach a run") {
    const Scratch folder;
    REQUIRE(
        run(folder, "localedef", {"-i", "de_DE", "-f", "ISO-8859-1", (folder / "de_DE").c_str()}).status ==
        0);
    folder.write("a.world.xml", levelXml(ball("it", "Mass='1.8'") +
                                         on("OnLoad", R"lua(local names = {"apple", "Boss"} table.sort(names)
        print(names[1], 1.5, ("%.1f"):format(2.5), tonumber("1,5"), ("\xe4"):upper() == "\xe4", #orb.getElements("//Body[@Mass>1.5]"),
              orb.getElements("string(0.5)")) orb.quit())lua")));
    const Outcome german =
        played(folder, {"LOCPATH=" + QString((folder / "").c_str()), "LC_ALL=de_DE"}, true);
    CHECK(german.output == "Boss\t1.5\t2.5\tnil\ttrue\t1\t0.5\n");
    CHECK_THAT(german.errors, Catch::StartsWith("1,5 from ") && Catch::Contains("libm."));
}

TEST_CASE("A run has the same bits on any processor and in a host program") {
    const Scratch folder;
    std::string crates;
    for (int i = 0; i < 40; ++i) {
        crates += square(
            "", fmt::format("Position='{} {}' Angle='{}'", 900 + i % 5 * 23, 500 - i * 30, i * 17), 20);
    }
    folder.write("a.world.xml", levelXml(crates + on("OnLoad", R"(local hash = 0
        local function add(number) hash = hash * 31 + string.unpack("i8", string.pack("d", number)) end
        for i = 1, 20000 do
          local x = i / 977
          add(math.sin(x)) add(math.cos(x)) add(math.tan(x)) add(math.exp(x)) add(math.log(x)) add(math.atan(x, 3))
          add(math.asin(1 / (1 + x))) add(math.acos(1 / (1 + x))) add(x ^ 1.7) add(math.log(x, 2)) add(math.log(x, 10))
        end
        orb.pause(5) for _, body in ipairs(orb.getElements("//Body")) do add(body.Position.x) end
        print(hash) orb.quit())"),
                                         floorShape));
    const std::string usual = played(folder, {}, false).output;
    REQUIRE(parseNumber(trimmed(usual)));
    const QStringList oldProcessor{"GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2"};
    CHECK(played(folder, oldProcessor, false).output == usual);
    CHECK(played(folder, oldProcessor, true).output == usual);
    CHECK(played(folder, {}, true).output == usual);
}

} // namespace orb::test

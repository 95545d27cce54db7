#include "editor/core/workspace/git_setup.h"
#include "tests/app/program.h"

namespace orb::test {

using Catch::Contains;

namespace {

/// A clone that `orbsmith setup-git` has been run in, with the program on no PATH.
struct Clone {
    Clone() {
        folder.write("project.xml", "<Project Start='my level.world.xml'/>");
        folder.write(".gitattributes", "*.png binary");
        git({"init", "-b", "ours"});
        REQUIRE(run(folder, ORBSMITH_PROGRAM, {"setup-git"}).status == 0);
    }

    Outcome git(const QStringList& words) const {
        return run(folder, "git",
                   QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.org"} + words);
    }

    void commit(const std::string& xml) const {
        folder.write(file, xml);
        git({"add", "-A"});
        REQUIRE(git({"commit", "--allow-empty", "-m", "Change"}).status == 0);
    }

    /// Leaves ours checked out.
    void branchOut(const std::string& base, const std::string& ours, const std::string& theirs) const {
        commit(base);
        git({"checkout", "-b", "theirs"});
        commit(theirs);
        git({"checkout", "ours"});
        commit(ours);
    }

    static std::string withMasses(const std::string& first, const std::string& second) {
        return levelXml(fmt::format(
            "\n<Body ID='1000001' Name='a' Mass='{}'/>\n\n\n<Body ID='1000002' Name='b' Mass='{}'/>\n", first,
            second));
    }

    Scratch folder;
    const std::string file = "my level.world.xml";
};

} // namespace

TEST_CASE_METHOD(Clone, "A clone that is set up merges with the driver and names the world in a conflict") {
    CHECK_THAT(folder.read(".gitattributes"),
               Catch::StartsWith("*.png binary\n*.world.xml merge=orbsmith\n"));
    branchOut(withMasses("2", "2"), withMasses("3", "2"), withMasses("4", "5"));
    const Outcome merged = git({"merge", "theirs"});
    CHECK(merged.status == 1);
    CHECK_THAT(merged.errors, Contains("my level.world.xml: conflict: Body 1000001 \"a\": Mass"));
    CHECK(named(worldFrom(folder.read(file)), "b").as<Body>().mass == 5);
}

TEST_CASE_METHOD(Clone, "Their work stays in the file when the driver cannot merge or cannot run") {
    const bool isProgramGone = GENERATE(false, true);
    if (isProgramGone) {
        REQUIRE(setUpGit(folder / "", folder / "it's 100%Gone"));
    }
    branchOut(withMasses(isProgramGone ? "2" : "heavy", "2"), withMasses("3", "2"), withMasses("4", "5"));
    CHECK(git({"merge", "theirs"}).status == 1);
    CHECK_THAT(folder.read(file), Contains("<<<<<<< ours") && Contains("Mass='3'") && Contains("Mass='4'") &&
                                      Contains("Mass='5'"));
}

TEST_CASE_METHOD(Clone, "A criss-cross merge does not settle a real conflict by itself") {
    branchOut(withMasses("2", "2"), withMasses("3", "2"), withMasses("4", "2"));
    git({"tag", "first"});
    git({"merge", "theirs"});
    commit(withMasses("3", "2"));
    git({"checkout", "theirs"});
    git({"merge", "first"});
    commit(withMasses("4", "2"));
    git({"checkout", "ours"});
    CHECK(git({"merge", "theirs"}).status == 1);
}

TEST_CASE("Setting up git outside a clone says so") {
    const Scratch folder;
    CHECK_THAT(run(folder, ORBSMITH_PROGRAM, {"setup-git"}).errors, Contains("is not in a git clone"));
    CHECK_FALSE(isFile(folder / ".gitattributes"));
}

} // namespace orb::test

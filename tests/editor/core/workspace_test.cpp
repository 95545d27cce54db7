#include "editor/core/commands/selection_commands.h"
#include "editor/core/outline/element_search.h"
#include "editor/core/outline/outline_tree.h"
#include "editor/core/workspace/workspace.h"
#include "engine/platform/process.h"
#include "engine/xml/world_writer.h"
#include "tests/editor/desk.h"
#include "tests/support/every_type.h"

#include <QTest>

namespace orb::test {

namespace {

struct Studio {
    Studio() { workspace.files.open({file}); }

    void nudge() const {
        workspace.document().select(Ids{named(workspace.world(), "it").id});
        nudgeSelection(workspace.document(), {1, 0});
    }

    Scratch folder;
    std::string bytes = writeWorld(
        level("<Body Name='it'><Sprite Size='9 9' Texture='art/a.png'/><Sprite Texture='gone.png'/></Body>"));
    fs::path image = folder.write("art/a.png", readFile(builtInFolder() / "images/crate.png").value());
    fs::path file = folder.write("a.world.xml", bytes);
    Workspace workspace;
};

Result<IdSet> found(const World& world, const QString& text) {
    return findElements(world, text, ORBSMITH_PROGRAM);
}

} // namespace

TEST_CASE_METHOD(Studio, "Open and play and stop and edit and undo and save give the same bytes") {
    workspace.current().view = View{{5, 5}, 2};
    workspace.runs.stepOnce();
    CHECK(named(workspace.current().shownWorld(), "it").position.y > 0);
    workspace.current().view = View{};
    workspace.runs.stop();
    CHECK(workspace.current().view == View{{5, 5}, 2});
    nudge();
    workspace.document().undo();
    REQUIRE(workspace.files.saveAs(file).value());
    CHECK(folder.read(file) == bytes);
}

TEST_CASE_METHOD(Studio, "A save that fails leaves the document modified and its paths alone") {
    nudge();
    const std::string edited = writeWorld(workspace.world());
    CHECK_FALSE(workspace.files.saveAs(folder / "no/such/folder/b.world.xml").value());
    CHECK(workspace.document().isModified());
    CHECK(workspace.current().file() == file);
    CHECK(writeWorld(workspace.world()) == edited);
}

TEST_CASE_METHOD(Studio, "Textures are still found after Save As elsewhere and through a link", "[linux]") {
    fs::create_directory(folder / "elsewhere");
    REQUIRE(workspace.files.saveAs(folder / "elsewhere/b.world.xml").value());
    CHECK_FALSE(workspace.document().isModified());
    CHECK_THAT(folder.read("elsewhere/b.world.xml"),
               Catch::Contains("\"../art/a.png\"") && Catch::Contains("\"gone.png\""));

    fs::create_symlink(file, folder / "elsewhere/link.world.xml");
    workspace.files.open({folder / "elsewhere/link.world.xml"});
    CHECK(workspace.current().assets().find("art/a.png"));
    nudge();
    REQUIRE(workspace.files.saveAs(workspace.current().file()).value());
    CHECK(folder.read(file) != bytes);
}

TEST_CASE_METHOD(Studio, "A change on the disk is noticed") {
    CHECK_FALSE(workspace.current().findChangedOnDisk());
    folder.write(file, bytes + "<!-- theirs -->");
    CHECK(workspace.current().findChangedOnDisk() == file);
}

TEST_CASE_METHOD(Studio, "A file with errors is not opened and an open file gets no second tab") {
    workspace.files.open({folder.write("bad.world.xml", levelXml("<Body Mass='1,5'/>")), file});
    CHECK(workspace.tabs.all().size() == 1);
    REQUIRE(workspace.problems.refused().size() == 1);
    CHECK_THAT(workspace.problems.refused()[0].problems[0].path, Catch::EndsWith("@Mass"));
    workspace.tabs.close(0);
    CHECK(workspace.current().title() == "untitled.world.xml");
}

TEST_CASE_METHOD(Studio, "A missing path that ends in a slash is refused by name") {
    workspace.files.open({folder / "gone/"});
    REQUIRE(workspace.problems.refused().size() == 1);
    CHECK_THAT(workspace.problems.refused()[0].file, Catch::EndsWith("gone/"));
}

TEST_CASE_METHOD(Studio, "Export ships the unsaved world with its images and refuses one with errors") {
    nudge();
    REQUIRE(exportTo(workspace, folder / "game"));
    CHECK(named(worldFrom(folder.read("game/a.world.xml")), "it").position.x == 1);
    CHECK(folder.read("game/art/a.png") == folder.read(image));
    pasteXml(workspace.document(), "<Shape Type='Circle'/>", std::nullopt);
    CHECK_FALSE(exportTo(workspace, folder / "game"));
    CHECK(hasErrors(workspace.current().problems));
}

TEST_CASE("The Outline is filtered by name or ID or XPath") {
    const World world = worldOfEveryType();
    const IdSet spare{named(world, "spare").id};
    CHECK(found(world, "SPAR") == spare);
    CHECK(found(world, "1000002") == spare);
    CHECK(found(world, "//Body[not(*)]") == spare);
    CHECK_THAT(found(world, "//Body[").error(), Catch::Contains("XPath"));

    OutlineTree tree;
    tree.setFilter(IdSet{named(world, "Circle").id});
    tree.rebuild(world, world.settings.layers[0].space);
    CHECK(tree.lines().size() == 2);
    CHECK(tree.lineOf(named(world, "Body").id) == 0);
}

} // namespace orb::test

#include "editor/core/commands/selection_commands.h"
#include "editor/ui/panels/script/script_tabs.h"
#include "engine/model/world/tree.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "tests/editor/ui/editor.h"

namespace orb::test {

namespace {

struct Designer : Editor {
    void nudge() const {
        select("Body");
        nudgeSelection(workspace.document(), {1, 0});
    }

    void changeOnDisk() { folder.write(file, writeWorld(level("<Body Name='theirs'/>"))); }
};

/// Starts again, over the folder of an editor that has stopped.
struct NextRun {
    explicit NextRun(const Scratch& folder)
        : settings(toQString((folder / "next.ini").string()), QSettings::IniFormat),
          window(workspace, settings, folder / "recovery") {}

    QPushButton* offer() const {
        const QList<QPushButton*> buttons = window.findChildren<QPushButton*>();
        const auto found = std::ranges::find(buttons, "Recover", &QPushButton::text);
        return found == buttons.end() ? nullptr : *found;
    }

    QSettings settings;
    Workspace workspace;
    MainWindow window;
};

} // namespace

TEST_CASE("A broken contract writes the recovery file before it is thrown") {
    const Scratch folder;
    {
        NextRun broken(folder);
        pasteXml(broken.workspace.document(), "<Body Name='unsaved'/>", std::nullopt);
        CHECK_THROWS_AS(broken.workspace.world().at(Id{-5}), BrokenContract);
    }
    const NextRun next(folder);
    REQUIRE(next.offer() != nullptr);
    next.offer()->click();
    CHECK(next.workspace.world().bodiesNamed("unsaved").size() == 1);
}

TEST_CASE_METHOD(Designer, "An unmodified world follows its file by itself") {
    REQUIRE(QTest::qWaitFor(
        [&] {
            changeOnDisk();
            QTest::qWait(400);
            return !world().bodiesNamed("theirs").empty();
        },
        60'000));
    CHECK_FALSE(workspace.document().isModified());
}

TEST_CASE_METHOD(Designer, "A modified world whose file changes gets a choice, and a reload can be undone") {
    nudge();
    const std::string mine = writeWorld(world());
    changeOnDisk();
    workspace.files.reloadAssets();
    CHECK(writeWorld(world()) == mine);
    REQUIRE(find<QPushButton>("Reload").isVisible());
    find<QPushButton>("Reload").click();
    CHECK(writeWorld(world()) == folder.read(file));
    CHECK_FALSE(find<QPushButton>("Reload").isVisible());
    trigger("undo");
    CHECK(writeWorld(world()) == mine);
}

TEST_CASE_METHOD(Designer, "An undo does not make a world saved once its file holds something else") {
    nudge();
    folder.write(file, levelXml(""));
    workspace.files.reloadAssets();
    workspace.document().undo();
    CHECK(workspace.document().isModified());
}

TEST_CASE_METHOD(Designer, "A file that breaks or vanishes on the disk costs nothing") {
    GENERATE(true, false) ? void(folder.write(file, "<World><<<")) : void(fs::remove(file));
    workspace.files.reloadAssets();
    CHECK(writeWorld(world()) == bytes);
    CHECK(find<QPushButton>("Keep Mine").isVisible());
}

TEST_CASE_METHOD(Designer,
                 "Unsaved worlds and untitled ones and shared Layers and scripts are all recovered") {
    const Id space = spaceOf(world(), named(world(), "Body").id);
    edit(workspace.document(), "", [](Transaction& edit) { edit.settings().cameraTarget = Id::None; });
    REQUIRE(workspace.current().makeLayerShared(space, folder / "a.layer.xml").value());
    REQUIRE(workspace.files.saveAs(file).value());
    std::string edited;
    {
        Recovery recovery(workspace, folder / "recovery");
        nudge();
        edited = writeWorld(world(), Detail::WithDefaults);
        workspace.tabs.addNew();
        pasteXml(workspace.document(), "<Body Name='new'/>", std::nullopt);
        window.shell().panels.editFile(folder.write("a.lua", "return 1"), 0);
        window.findChild<QsciScintilla*>()->append(" + 1");
        recovery.flush();
        CHECK(NextRun(folder).offer() == nullptr);
    }

    NextRun next(folder);
    REQUIRE(next.offer() != nullptr);
    next.offer()->click();
    REQUIRE(next.workspace.tabs.all().size() == 2);
    CHECK(next.workspace.current().file().empty());
    CHECK(next.workspace.world().bodiesNamed("new").size() == 1);
    CHECK(next.workspace.scripts.unsaved().at(0).text == "return 1 + 1");
    next.workspace.tabs.setCurrent(0);
    CHECK(next.workspace.document().isModified());
    CHECK(next.workspace.world().settings.layerOf(space)->file == "a.layer.xml");
    REQUIRE(next.workspace.files.saveAs(file).value());
    CHECK(writeWorld(loadWorld(file).world.value(), Detail::WithDefaults) == edited);
}

TEST_CASE_METHOD(
    Designer, "Nothing is lost while a texture or a script or a shared Layer or a prefab has another name") {
    const std::array<std::pair<std::string, std::string>, 4> files{
        {{"a.png", readFile(builtInFolder() / "images/crate.png").value()},
         {"a.lua", "return function() end"},
         {"a.layer.xml", "<Layer><WorldSpace ID='2'><Body ID='1000007'/></WorldSpace></Layer>"},
         {"a.prefab.xml", "<Prefab><Body ID='1000001'/></Prefab>"}}};
    for (const auto& [name, content] : files) {
        folder.write(name, content);
    }
    const fs::path other =
        folder.write("b.world.xml", R"(<World><Layer File="a.layer.xml"/><Layer><WorldSpace ID="1">
        <Body ID="1000002"><Event Name="OnLoad" File="a.lua"/><Sprite Texture="a.png"/></Body>
        <Instance File="a.prefab.xml"><Member Of="1000001" ID="1000003" Mass="7"/></Instance>
        <Joint Type="Pin" BodyA="1000002" BodyB="1000003"/></WorldSpace></Layer></World>)");
    const std::string canonical = writeWorld(loadWorld(other).world.value());
    folder.write(other, canonical);
    for (const auto& [name, content] : files) {
        CAPTURE(name);
        fs::rename(folder / name, folder / "away");
        REQUIRE(workspace.files.open({other}).value().size() == 1);
        REQUIRE(workspace.files.saveAs(other).value());
        workspace.tabs.close(workspace.tabs.currentIndex());
        fs::rename(folder / "away", folder / name);
        CHECK(folder.read(other) == canonical);
        CHECK(folder.read(name) == content);
    }
}

TEST_CASE_METHOD(Designer,
                 "An endless OnLoad is stopped at its line, and its world reopens without running it") {
    const fs::path other = folder.write(
        "b.world.xml", levelXml("<Body><Event Name='OnLoad'>local a\nwhile true do end</Event></Body>"));
    workspace.files.open({other});
    workspace.runs.play();
    REQUIRE(workspace.log.messages().size() == 1);
    CHECK(workspace.log.messages().front().lineInEvent == 2);
    workspace.tabs.close(workspace.tabs.currentIndex());
    workspace.log.clear();
    CHECK(workspace.files.open({other}).value().size() == 1);
    CHECK(workspace.log.messages().empty());
}

} // namespace orb::test

#include "editor/core/commands/selection_commands.h"
#include "editor/core/operations/content/classes.h"
#include "editor/core/operations/elements/layers.h"
#include "editor/core/workspace/workspace.h"
#include "engine/check/check.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "engine/project/registry.h"
#include "engine/xml/world_writer.h"
#include "tests/editor/desk.h"
#include "tests/support/pictures.h"

#include <QTest>

namespace orb::test {

using Catch::Contains;

namespace {

/// Two worlds that share a Layer, all of whose IDs clash with theirs.
struct Game {
    Game() {
        folder.write("project.xml", "<Project Version='1' Name='Game' Start='a.world.xml'/><!-- kept -->");
        fs::create_directory(folder / "art");
        quarters().save((folder / "art/t.png").string().c_str());
        folder.write("hud.layer.xml", hud);
        folder.write("a.world.xml", host);
        folder.write("b.world.xml", host);
        workspace.files.open({folder / "a.world.xml"});
    }

    void nudge(const std::string& name) const {
        workspace.document().select(Ids{named(workspace.world(), name).id});
        nudgeSelection(workspace.document(), {1, 0});
    }

    void save() { REQUIRE(workspace.files.saveAs(workspace.current().file()).value()); }

    const Layer& layer(std::size_t index) const { return workspace.world().settings.layers[index]; }

    const std::string hud = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- The score -->
<Layer Version="1" Name="HUD" Fixed="true">
  <WorldSpace ID="1">
    <StaticBody ID="1000000">
      <Sprite ID="4000000" Name="icon" Size="9 9" Texture="art/t.png"/>
    </StaticBody>
    <Body ID="1000001" Name="dial">
      <Property Name="Shows" Type="Element" Value="4000000"/>
    </Body>
    <Joint ID="3000000" Type="Pin" BodyA="1000000" BodyB="1000001"/>
  </WorldSpace>
</Layer>
)";
    const std::string host = R"(<?xml version="1.0" encoding="UTF-8"?>
<World Version="1">
  <Layer>
    <WorldSpace ID="1">
      <StaticBody ID="1000000">
        <Sprite ID="4000000" Name="own" Size="9 9" Texture="art/t.png"/>
      </StaticBody>
      <Body ID="1000001" Name="hero"/>
    </WorldSpace>
  </Layer>
  <Layer Opacity="1" File="hud.layer.xml"/>
</World>
)";
    Scratch folder;
    Workspace workspace;
};

} // namespace

TEST_CASE_METHOD(Game, "A shared Layer whose IDs clash is edited in place and keeps them in its file") {
    const World& world = workspace.world();
    CHECK(layer(1).fixed);
    CHECK(named(world, "dial").properties[0].value == Value(named(world, "icon").id));
    CHECK(allOf(world, Kind::Joint).at(0)->as<Joint>().bodyB == named(world, "dial").id);
    CHECK(checkWorld(world, workspace.current().assets()).empty());
    nudge("icon");
    save();
    CHECK(folder.read("hud.layer.xml") == replaced(hud, "Name=\"icon\"", "Name=\"icon\" Position=\"1 0\""));
    CHECK(folder.read("a.world.xml") == host);
}

TEST_CASE_METHOD(Game, "An Element that is moved into a shared Layer takes no ID that is there") {
    workspace.document().select(Ids{named(workspace.world(), "own").id});
    moveSelectionToLayer(workspace.document(), layer(1).space);
    save();
    CHECK_THAT(folder.read("hud.layer.xml"), Contains("ID=\"4000000\" Name=\"icon\""));
    CHECK(allOf(*loadWorld(folder / "b.world.xml").world, Kind::Sprite).size() == 3);
}

TEST_CASE_METHOD(Game, "No edit makes an ID point into or out of a shared Layer") {
    CHECK_FALSE(edit(workspace.document(), "", [](Transaction& change) {
                    change.settings().cameraTarget = named(change.world(), "dial").id;
                }).value());
    CHECK_FALSE(edit(workspace.document(), "", [&](Transaction& change) {
                    moveToLayer(change, {named(change.world(), "icon").id},
                                change.world().settings.layers[0].space, {});
                }).value());
}

TEST_CASE_METHOD(Game, "A shared Layer that is missing or broken loses nothing and comes back") {
    const bool isBroken = GENERATE(true, false);
    isBroken ? folder.write("hud.layer.xml", "<Layer>\n<Oops></Layer>").empty()
             : fs::remove(folder / "hud.layer.xml");
    workspace.files.open({folder / "b.world.xml"});
    const Problems problems = checkWorld(workspace.world(), workspace.current().assets());
    REQUIRE(problems.size() == 1);
    CHECK_THAT(describe(problems[0], "b"),
               Contains(isBroken ? "hud.layer.xml:2: error" : "warning: World/Layer[2]/@File"));
    workspace.document().setActiveSpace(layer(1).space);
    pasteXml(workspace.document(), "<Body/>", std::nullopt);
    CHECK_FALSE(workspace.document().isModified());
    save();
    CHECK(folder.read("b.world.xml") == host);
    CHECK(folder.read("hud.layer.xml").size() < 30);

    folder.write("hud.layer.xml", hud);
    workspace.files.reloadAssets();
    CHECK(named(workspace.world(), "dial").parent == layer(1).space);
    CHECK(writeWorld(workspace.world()) == host);
}

TEST_CASE_METHOD(Game, "An edit to a shared Layer reaches the other tab and survives its undo and its save") {
    nudge("hero");
    workspace.files.open({folder / "b.world.xml"});
    nudge("icon");
    save();
    const std::string edited = folder.read("hud.layer.xml");
    workspace.tabs.setCurrent(0);
    CHECK(named(workspace.world(), "icon").position.x == 1);
    workspace.document().undo();
    CHECK(named(workspace.world(), "hero").position.x == 0);
    save();
    CHECK(folder.read("hud.layer.xml") == edited);
}

TEST_CASE_METHOD(Game, "A shared Layer that was edited here and elsewhere is a conflict") {
    nudge("icon");
    folder.write("hud.layer.xml", replaced(hud, "dial", "theirs"));
    workspace.files.reloadAssets();
    CHECK(named(workspace.world(), "icon").position.x == 1);
    CHECK(workspace.current().findChangedOnDisk() == folder / "hud.layer.xml");
    const bool keepsOwn = GENERATE(true, false);
    workspace.current().settleConflict(folder / "hud.layer.xml",
                                       keepsOwn ? OpenWorld::Keeping::Both : OpenWorld::Keeping::Theirs);
    save();
    CHECK(named(workspace.world(), "icon").position.x == (keepsOwn ? 1 : 0));
    CHECK_THAT(folder.read("hud.layer.xml"), Contains("theirs"));
}

TEST_CASE_METHOD(Game, "A Layer is made local and shared again and added to another world") {
    REQUIRE(workspace.current().makeLayerLocal(layer(1).space).value());
    save();
    CHECK_THAT(folder.read("a.world.xml"),
               Contains("\"dial\"") && Contains("Fixed=\"true\"") && !Contains("File="));
    REQUIRE(workspace.current().makeLayerShared(layer(1).space, folder / "new.layer.xml").value());
    save();
    CHECK_THAT(folder.read("a.world.xml"), Contains("<Layer File=\"new.layer.xml\"/>"));

    workspace.tabs.add(
        std::make_unique<OpenWorld>(workspace.tabs.surroundings, newWorld(), "c.world.xml", folder / ""));
    REQUIRE(workspace.current().addSharedLayer(folder / "new.layer.xml").value());
    CHECK(layer(1).name == "HUD");
    CHECK_FALSE(workspace.current().addSharedLayer(folder / "new.layer.xml").value());
}

TEST_CASE_METHOD(Game, "Moving an asset updates every world and the open one's history") {
    nudge("own");
    nudge("icon");
    REQUIRE(workspace.files.moveAsset(folder / "art", folder / "pictures/all").value());
    REQUIRE(workspace.files.moveAsset(folder / "hud.layer.xml", folder / "pictures/top.layer.xml").value());
    REQUIRE(workspace.files.moveAsset(folder / "a.world.xml", folder / "start.world.xml").value());
    CHECK(folder.read("b.world.xml") ==
          replaced(replaced(host, "art/", "pictures/all/"), "hud.", "pictures/top."));
    CHECK(folder.read("project.xml") ==
          "<Project Version='1' Name='Game' Start=\"start.world.xml\"/><!-- kept -->");
    CHECK_FALSE(workspace.current().findChangedOnDisk());
    save();
    CHECK_THAT(folder.read("pictures/top.layer.xml"),
               Contains("Position=\"1 0\"") && Contains("pictures/all/t.png"));
    workspace.document().travelTo(0);
    save();
    CHECK(folder.read("start.world.xml") == folder.read("b.world.xml"));
}

TEST_CASE_METHOD(Game,
                 "Moving a shader updates its registry and a move that cannot be made changes nothing") {
    folder.write(shaderRegistryPath, "<Shaders><Shader Name='A' File='a.glsl'/></Shaders>");
    folder.write("shaders/a.glsl", "");
    REQUIRE(workspace.files.moveAsset(folder / "shaders/a.glsl", folder / "art/b.glsl").value());
    CHECK(resolved(loadRegistry(workspace.current().assets()).shader("A")->found->file) ==
          folder / "art/b.glsl");
    for (const auto& [from, to] :
         {std::pair("art/t.png", "art/b.glsl"), std::pair("art", "art/in"), std::pair("art", "../out"),
          std::pair("shaders", "x"), std::pair("b.world.xml", "b.txt")}) {
        CHECK_FALSE(workspace.files.moveAsset(folder / from, folder / to).value());
        CHECK(fs::exists(folder / from));
    }
}

TEST_CASE_METHOD(Game, "A change to an image on the disk is noticed by itself") {
    fs::remove(folder / "art/t.png");
    workspace.files.reloadAssets();
    REQUIRE(QTest::qWaitFor([&] { return workspace.current().problems.size() == 2; }, 60'000));
    quarters().save((folder / "art/t.png").string().c_str());
    CHECK(QTest::qWaitFor([&] { return workspace.current().problems.empty(); }, 60'000));
}

TEST_CASE_METHOD(Game, "An export resolves shared Layers and ships the shaders and fonts that are used") {
    folder.write(shaderRegistryPath,
                 "<Shaders><Shader Name='A' File='a.glsl'/><Shader Name='B' File='b.glsl'/></Shaders>");
    folder.write("shaders/a.glsl", "vec4 shade() { return vec4(uv, 0, 1); }");
    folder.write("shaders/b.glsl", "");
    pasteXml(workspace.document(),
             "<Sprite Size='99 99' Shader='A'/><Sprite Size='50 50' Shader='Glow' Text='Hi' Font='Mono12'/>",
             std::nullopt);
    const Scratch elsewhere;
    REQUIRE(exportTo(workspace, elsewhere / "game"));
    CHECK_THAT(elsewhere.read("game/a.world.xml"), Contains("\"dial\"") && !Contains("File="));
    CHECK((isFile(elsewhere / "game/shaders/glow.glsl") && !isFile(elsewhere / "game/shaders/b.glsl")));
    const World shipped = *loadWorld(elsewhere / "game/a.world.xml").world;
    CHECK(checkWorld(shipped, {elsewhere / "game", {}}).empty());
    CHECK(gamePicture(shipped, elsewhere / "game") == gamePicture(workspace.world(), folder / ""));
}

TEST_CASE("A new project opens with no problems and never replaces anything") {
    const Scratch folder;
    const Result<fs::path> start =
        copyProject(builtInFolder() / "templates/empty", folder / "A & B", "A & B");
    REQUIRE(start);
    CHECK(loadProjectFile(folder / "A & B")->name == "A & B");
    CHECK(checkWorld(*loadWorld(*start).world, {folder / "A & B", builtInFolder()}).empty());
    CHECK_FALSE(copyProject(builtInFolder() / "templates/empty", folder / "A & B", ""));
}

TEST_CASE_METHOD(Game, "A recovered shared Layer is not saved over what its file has gained since") {
    nudge("icon");
    const fs::path kept = folder / "kept.recovery";
    REQUIRE(writeRecoveryFile(kept, workspace.current().unsavedWork()()));
    const bool isChanged = GENERATE(true, false);
    const std::string theirs = isChanged ? replaced(hud, "dial", "gauge") : hud;
    folder.write("hud.layer.xml", theirs);

    Workspace next;
    REQUIRE(next.files.recover(readRecoveryFile(kept).value()).value());
    CHECK(next.current().sharedFiles().conflicts().size() == (isChanged ? 1U : 0U));
    CHECK(next.files.saveAs(next.current().file()).value().has_value() == !isChanged);
    CHECK((folder.read("hud.layer.xml") == theirs) == isChanged);
}

TEST_CASE_METHOD(Game, "A recovered world that was never saved has no conflict with its shared Layers") {
    UnsavedWork work = workspace.current().unsavedWork()();
    work.file.clear();
    Workspace next;
    REQUIRE(next.files.recover(work).value());
    REQUIRE(next.current().sharedFiles().layers().size() == 1);
    CHECK(next.current().sharedFiles().conflicts().empty());
    CHECK(next.files.saveAs(folder / "new.world.xml").value());
}

TEST_CASE_METHOD(Game, "A renamed Class reaches an open world with its history and a closed one") {
    const Classes before{{.name = "Boss", .fields = {{{"Health", CustomType::Number, 3.0}}}}};
    const Classes after{{.name = "Chief", .fields = {{{"Life", CustomType::Number, 3.0}}}}};
    const std::string boss =
        replaced(host, R"(Name="hero"/>)",
                 R"(Name="hero" Class="Boss"><Property Name="Health" Type="Number" Value="50"/></Body>)");
    folder.write("b.world.xml", boss);
    folder.write("c.world.xml", boss);
    REQUIRE(workspace.files.changeClasses({}, before, {}).value());
    workspace.files.open({folder / "b.world.xml"});
    nudge("hero");
    REQUIRE(
        workspace.files.changeClasses(before, after, {{"Boss", {"Chief", {{"Health", "Life"}}}}}).value());
    workspace.document().undo();
    CHECK_FALSE(workspace.current().findChangedOnDisk());
    for (const World& world : {workspace.world(), loadWorld(folder / "c.world.xml").world.value()}) {
        const std::vector<CustomProperty> all =
            allPropertiesOf(world.settings.classes.get(), named(world, "hero"));
        CHECK((all.size() == 1 && all[0].name == "Life" && all[0].value == Value(50.0)));
    }
}

TEST_CASE("Changes to Classes merge with those that were made to the file meanwhile") {
    const auto painted = [](const std::string& name, double red) {
        return ElementClass{name, {red, 0, 0, 1}};
    };
    const Classes seen{painted("Mine", 0), painted("Theirs", 0), painted("Both", 0), painted("Gone", 0)};
    const Classes onDisk{painted("Mine", 0), painted("Theirs", 1), painted("Both", 1), painted("Gone", 0),
                         painted("New", 1)};
    std::vector<std::string> contested;
    const Classes merged = mergeClasses(
        seen, {{"Mine", painted("Renamed", 0)}, {"Theirs", seen[1]}, {"Both", painted("Both", 0.5)}}, onDisk,
        contested);
    CHECK(merged ==
          Classes{painted("Renamed", 0), painted("Theirs", 1), painted("Both", 0.5), painted("New", 1)});
    CHECK(contested == std::vector<std::string>{"Both"});
}

} // namespace orb::test

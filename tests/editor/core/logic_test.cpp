#include "editor/core/commands/dropping.h"
#include "editor/core/inspect/inspect.h"
#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/logic/attachments.h"
#include "editor/core/operations/logic/parts.h"
#include "editor/core/operations/prefabs/prefab_files.h"
#include "editor/core/operations/prefabs/prefabs.h"
#include "editor/core/outline/outline_tree.h"
#include "editor/core/play/live_changes.h"
#include "editor/core/play/playtest.h"
#include "editor/core/tools/wire_lines.h"
#include "engine/check/check.h"
#include "engine/project/project.h"
#include "tests/editor/desk.h"
#include "tests/support/course.h"
#include "tests/support/pictures.h"

namespace orb::test {
namespace {

/// A switch at 100 590, and a door at 500 500.
struct WiringDesk : Desk {
    WiringDesk()
        : Desk(level(block("door", {500, 500}, {40, 200}, behaviour("Mover")),
                     floorShape +
                         slab({80, 580, 120, 600}, "Name='switch' Sensor='true'", behaviour("Trigger")) +
                         "<Sprite Name='picture' Position='900 300' Size='40 60'/>")) {
        folder.write("project.xml", "<Project/>");
        document.assets.root = folder / "";
    }

    Inspection inspection() const { return inspect(world(), document.selection(), document.activeSpace()); }

    void add(const std::string& label) {
        const std::vector<Section> sections = inspection().sections;
        const std::vector<Section::Action>& actions =
            std::ranges::find(sections, "Add Behaviour", &Section::title)->actions;
        const auto action = std::ranges::find(actions, label, &Section::Action::label);
        REQUIRE(action != actions.end());
        edit(document, "", action->run);
    }

    Row row(const std::string& scope, const std::string& name) const {
        const Inspection shown = inspection();
        REQUIRE(shown.find(scope, name) != nullptr);
        return *shown.find(scope, name);
    }

    void set(const std::string& scope, const std::string& name, const Value& value) {
        edit(document, "", [shown = row(scope, name), value](Transaction& edit) { shown.set(edit, value); });
    }

    void wire() { draw("Wire", {100, 590}, {500, 450}); }

    std::vector<Wire> wiresOf(Id id) const {
        auto wires = allOfType<Wire>(world().at(id).attachments);
        return {wires.begin(), wires.end()};
    }

    Scratch folder;
};

} // namespace

TEST_CASE_METHOD(WiringDesk, "Add Behaviour makes a bare picture a player, in one step") {
    const std::string before = bytes();
    select({"picture"});
    add("Character");
    CHECK(selected().is<Body>());
    CHECK(bounds(selected().id) == Rect{880, 270, 920, 330});
    CHECK(shapesOf(world(), selected().id).size() == 1);
    CHECK(world().settings.cameraTarget == selected().id);
    CHECK(row("Behaviour Character", "JumpHeight").info.unit == "px");

    set("Behaviour Character", "Speed", 250.0);
    CHECK_THAT(bytes(), Catch::Contains(R"(<Behaviour Type="Character" Speed="250"/>)"));
    set("Behaviour Character", "Speed", -1.0);
    CHECK_THAT(notice, Catch::Contains("Speed"));
    set("Behaviour Character", "Speed", 300.0);
    CHECK_THAT(bytes(), Catch::Contains(R"(<Behaviour Type="Character"/>)"));
    document.travelTo(0);
    CHECK(bytes() == before);
}

TEST_CASE_METHOD(WiringDesk,
                 "Ground that is made a Mover stays Ground, and Ground that can fall turns to Wood") {
    const auto [type, material, picture] = GENERATE(table<std::string, std::string, std::string>(
        {{"Mover", "Ground", "built-in/images/ground.png"}, {"Patrol", "Wood", "built-in/images/wood.png"}}));
    draw("Rectangle", {200, 200}, {400, 240});
    const Id ledge = selected().id;
    add(type);
    CHECK(findBehaviour(world().at(world().at(ledge).parent), type) != nullptr);
    CHECK(world().at(ledge).as<Shape>().material == material);
    CHECK(firstSpriteOf(world(), world().at(ledge))->as<Sprite>().texture == picture);
}

TEST_CASE_METHOD(WiringDesk, "A player made from a whole sheet shrinks to one cell, with its box") {
    edit(document, "", [](Transaction& edit) {
        edit.select(Ids{addSprite(edit, {0, 0, 512, 128}, Id::None, "images/hero.png")});
    });
    const Id sprite = selected().id;
    add("Character");
    const Id body = selected().id;
    document.select(Ids{sprite});
    set("Sprite", "Frames", Vec2{4, 1});
    CHECK(bounds(body) == Rect{192, 0, 320, 128});
    CHECK(bounds(sprite) == bounds(body));
    CHECK(titleOf(world().at(body)) == "Character");
}

TEST_CASE_METHOD(WiringDesk, "A Wire is dragged from a switch to a door, which then waits for it") {
    wire();
    const std::vector<Wire> wires = wiresOf((*this)["switch"].id);
    REQUIRE(wires.size() == 2);
    CHECK(captionOf(wires[0]) == "On → Start");
    CHECK(captionOf(wires[1]) == "Off → Stop");
    CHECK(wires[0].to == (*this)["door"].id);
    CHECK_FALSE(findBehaviour((*this)["door"], "Mover")->isActive);
    CHECK(steps() == 1);

    const std::string scope = keyOf(wires[0]);
    CHECK(inspection().find(scope, "Radius") == nullptr);
    set(scope, "Do", static_cast<int>(Wire::Action::Explode));
    CHECK(inspection().find(scope, "Radius") != nullptr);

    document.deselect();
    click(wireLinesOf(world(), document.wired(), at({}), {0, 0, 999, 999}).at(1).middle());
    deleteSelection(document);
    CHECK(wiresOf((*this)["switch"].id).at(0).key == wires[0].key);
    CHECK(wiresOf((*this)["switch"].id).size() == 1);
}

TEST_CASE_METHOD(WiringDesk, "Copies wire to copies, and a Wire goes with its target") {
    wire();
    const Id original = (*this)["switch"].id;
    const Id door = (*this)["door"].id;
    select({"switch", "door"});
    duplicateSelection(document);
    const Ids copies = rootsOf(world(), document.selection().ids);
    CHECK(wiresOf(copies.at(0)).at(0).to == copies.at(1));

    Desk other;
    pasteXml(other.document, writeWorld(fragmentOf(world(), {original})), {});
    CHECK(other.selected().attachments.size() == 1);

    document.select(Ids{door});
    deleteSelection(document);
    CHECK(wiresOf(original).empty());
    document.undo();
    CHECK(wiresOf(original).size() == 2);
    CHECK(document.wired().contains(original));
}

TEST_CASE_METHOD(WiringDesk, "A Mover's route is dragged on the canvas") {
    select({"door"});
    drag({500, 300}, {800, 503});
    CHECK_THAT(bytes(), Catch::Contains(R"(By="300 0")"));
}

TEST_CASE_METHOD(WiringDesk,
                 "The arc of a jump starts at the pointer, and is as high and as long as the jump") {
    select({"picture"});
    add("Character");
    options.tool = "Rectangle";
    const Overlay overlay = tools.overlay(at({0, 0}));
    const auto arc = std::ranges::find(overlay.paths, Overlay::Style::Faint, &Overlay::Path::style);
    REQUIRE(arc != overlay.paths.end());
    const Vec2 top = *std::ranges::min_element(arc->points, {}, &Vec2::y);
    CHECK(top.y == Approx(-150));
    CHECK(std::abs(top.x) == Approx(300 * std::sqrt(300 / world().settings.physics.gravity.y)));
}

TEST_CASE_METHOD(WiringDesk, "An Instance overrides a parameter, and reverts or applies it") {
    wire();
    select({"switch", "door"});
    onSelection([&](Transaction& edit, const Ids& roots) {
        edit.select(makePrefab(edit, roots, folder / "gate.prefab.xml"));
    });
    select({"door"});
    set("Behaviour Mover", "Speed", 55.0);
    add("Smoke");
    const World reread = *readWorldIn(document.assets, bytes()).world;
    CHECK(fieldsOf(named(reread, "door").attachments.at(0)) == fieldsOf((*this)["door"].attachments.at(0)));
    CHECK(named(reread, "door").attachments.size() == 2);
    CHECK(findWire(named(reread, "switch"), wiresOf((*this)["switch"].id)[0].key)->to ==
          named(reread, "door").id);

    edit(document, "", row("Behaviour Mover", "Speed").revert);
    CHECK(row("Behaviour Mover", "Speed").value == Value(100.0));
    set("Behaviour Mover", "Speed", 66.0);
    edit(document, "", row("Behaviour Mover", "Speed").apply);
    CHECK_THAT(folder.read("gate.prefab.xml"), Catch::Contains(R"(Speed="66")") && !Catch::Contains("Smoke"));
    CHECK(overridesOf(*findInstance(world().settings, (*this)["door"].recipe)).size() == 1);
}

TEST_CASE("A Wire to wide ground ends near its source, and not in the far middle") {
    Desk desk(level(block("crate", {500, 500}, {40, 40}), slab({0, 600, 9000, 700}, "Name='plain'")));
    const Id crate = desk["crate"].id;
    const Id plain = desk["plain"].id;
    const World wired = edited(desk.world(), [&](Transaction& edit) {
                            edit.modify(crate, [&](Element& changed) {
                                changed.attachments.emplace_back(Wire{.to = plain});
                            });
                        }).value();
    const WireLine line = wireLinesOf(wired, {crate}, desk.at({}), {0, 0, 999, 999}).at(0);
    CHECK(line.points.front() == Vec2{500, 500});
    CHECK(line.points.back() == Vec2{500, 650});
}

TEST_CASE_METHOD(WiringDesk, "A Clip keeps playing when it is renamed, and no two have one Name") {
    select({"picture"});
    add("Clip");
    add("Clip");
    set("Clip idle", "Name", std::string("run"));
    CHECK_THAT(notice, Catch::Contains("already"));
    set("Clip idle", "Name", std::string("wave"));
    CHECK(selected().as<Sprite>().playing == "wave");
}

TEST_CASE_METHOD(WiringDesk,
                 "A dropped sound is copied in, and goes to a Wire, a Behaviour, a Body or the Music") {
    const Scratch outside;
    const fs::path file = outside.write("coin.wav", *readFile(builtInFolder() / "sounds/jump.wav"));
    const std::string path = "sounds/coin-2.wav";
    wire();
    dropSound(tools.context(), file,
              at(wireLinesOf(world(), document.wired(), at({}), {0, 0, 999, 999}).at(0).middle()));
    CHECK(wiresOf((*this)["switch"].id)[0].sound == path);
    dropSound(tools.context(), file, at({90, 585}));
    CHECK(row("Behaviour Trigger", "Sound").value == Value(path));
    dropSound(tools.context(), file, at({500, 580}));
    CHECK(captionOf(wiresOf((*this)["door"].id).at(0)) == "Hit → PlaySound");
    dropSound(tools.context(), file, at({1200, 50}));
    CHECK(world().settings.music == path);
    CHECK(contentsOf(folder / "sounds").size() == 1);
    dropSound(tools.context(), outside.write("text.wav", "words"), at({1200, 50}));
    CHECK_THAT(notice, Catch::Contains("text.wav"));
}

TEST_CASE_METHOD(WiringDesk, "Aseprite's JSON is dropped as an animated Sprite") {
    quarters().save((folder / "a.png").string().c_str());
    const fs::path file = folder.write(
        "a.json",
        R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 16}}], "meta": {"image": "a.png"}})");
    REQUIRE(isAsepriteFile(file));
    dropAseprite(tools.context(), file, at({1200, 50}));
    CHECK(selected().size == Vec2{8, 16});
    CHECK(selected().as<Sprite>().playing == "idle");
}

TEST_CASE_METHOD(WiringDesk, "Every ready part is placed with no problem, and stands on the ground") {
    const auto place = [&](const fs::path& file, Vec2 centre) {
        edit(document, "",
             [&](Transaction& edit) { edit.select(placePart(edit, *loadWorld(file).world, centre)); });
    };
    place(builtInFolder() / "parts/player.prefab.xml", {1000, 560});
    CHECK(bounds(selected().id).bottom == Approx(600).margin(1));
    CHECK(world().settings.cameraTarget == selected().id);
    for (const double y : {510, 560, 600, 625}) {
        place(builtInFolder() / "parts/flag.prefab.xml", {1100, y});
        CHECK(bounds(selected().id).bottom == Approx(600).margin(1));
    }
    for (double x = 0; const fs::path& file : contentsOf(builtInFolder() / partsFolder)) {
        document.setActiveSpace(world().settings.layers.front().space);
        place(file, {x += 400, 0});
    }
    CHECK(notice.empty());
    CHECK(world().settings.layers.back().fixed);
    for (const Problem& problem : checkWorld(world(), document.assets)) {
        FAIL_CHECK(problem.message);
    }
}

TEST_CASE("A ready part shrinks to suit ground of small tiles, and so do its speed and its jump") {
    const auto [cell, scale] = GENERATE(table<int, double>({{4, 0.25}, {16, 0.5}, {32, 1}, {70, 1}}));
    Desk desk(
        level("", fmt::format("<TileMap Tileset='tilesets/meadow.tileset.xml' CellSize='{0} {0}'/>", cell)));
    edit(desk.document, "", [&](Transaction& edit) {
        edit.select(
            placePart(edit, *loadWorld(builtInFolder() / "parts/player.prefab.xml").world, {500, 300}));
    });
    const Element& player = desk.selected();
    CHECK(desk.bounds(shapesOf(desk.world(), player.id).front()->id).height() == Approx(49.6 * scale));
    CHECK(firstSpriteOf(desk.world(), player)->size == Vec2{56, 56} * scale);
    const auto& parameters = behaviourType(desk.world().settings.behaviours.get(), "Character").parameters;
    const auto valueOf = [&](const char* name) {
        return std::get<double>(parameterOf(*findBehaviour(player, "Character"),
                                            *std::ranges::find(parameters, name, &Parameter::name)));
    };
    CHECK(valueOf("Speed") == 300 * scale);
    CHECK(valueOf("JumpHeight") == 150 * scale);
    CHECK(valueOf("MaxSlope") == 50);
}

TEST_CASE("A new world in a project has its gravity, its resolution and its shared Layers") {
    const Scratch folder;
    Workspace workspace(1);
    workspace.files.open(
        {copyProject(builtInFolder() / "templates/platformer", folder / "game", "Game").value()});
    workspace.tabs.addNew();
    const World& world = workspace.world();
    CHECK(world.settings.physics.gravity == Vec2{0, 1500});
    CHECK(world.settings.layers.size() == 5);
    CHECK(allOf(world, Kind::Shape).empty());
    CHECK(world.settings.layerOf(workspace.document().activeSpace())->name == "Play");
    CHECK(workspace.files.saveAs(folder / "game/worlds/new.world.xml").value());
    CHECK_THAT(folder.read("game/worlds/new.world.xml"),
               Catch::Contains(R"(<Layer File="layers/hud.layer.xml"/>)"));
}

TEST_CASE_METHOD(WiringDesk, "A parameter is tuned in a run") {
    select({"door"});
    const Result<LiveAttempt> attempt =
        attemptLive(document.snapshot(), nullptr,
                    [shown = row("Behaviour Mover", "Speed")](Transaction& edit) { shown.set(edit, 0.0); });
    REQUIRE(attempt);
    Playtest play(world(), {document.assets, "a.world.xml"});
    play.tune(attempt->tweaks);
    for (int step = 0; step < 30; ++step) {
        play.step();
    }
    CHECK(named(play.world(), "door").position == Near{{500, 500}});
    LiveChanges changes;
    changes.add(attempt->tweaks);
    CHECK_THAT(changes.linesFor(world()).at(0).text, Catch::Contains("Mover") && Catch::Contains("100 → 0"));
}

} // namespace orb::test

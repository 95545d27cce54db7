#include "editor/core/inspect/inspect.h"
#include "editor/core/operations/elements/joints.h"
#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/physics/rope.h"
#include "editor/core/operations/prefabs/prefab_files.h"
#include "engine/check/check.h"
#include "engine/merge/merge.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "tests/editor/desk.h"

namespace orb::test {

namespace {

const std::string cart =
    R"(<Prefab><Material Name="Tyre" Friction="1.4"/><Constraint Type="Rope" A="Bed" B="Wheel" Length="90"/>
  <Body ID="1000001" Name="Bed"><Shape ID="2000001" Type="Polygon" Points="-40 -10, 40 -10, 40 10, -40 10"/></Body>
  <Body ID="1000002" Name="Wheel" Position="30 40"><Shape ID="2000002" Name="Rim" Type="Circle" Size="20 0" Friction="0.5"/></Body>
  <Joint ID="3000001" Type="Pivot" BodyA="1000001" BodyB="1000002" Pivot="30 40"/></Prefab>)";

/// A project with one world, which has one cart.
struct PrefabGarage {
    PrefabGarage() {
        folder.write("project.xml", "<Project/>");
        workspace.files.open({file});
        REQUIRE(edit(document(), "", [](Transaction& edit) {
                    edit.select(placePrefab(edit, "cart.prefab.xml", {100, 200}));
                }).value());
        REQUIRE(workspace.files.saveAs(file).value());
    }

    Document& document() const { return workspace.document(); }

    const World& world() const { return workspace.world(); }

    const Instance& instance() const { return *world().settings.layers[0].instancesInOrder().front(); }

    const Element& operator[](const std::string& name) const { return named(world(), name); }

    Result<> set(const std::string& name, std::string_view property, const Value& value) const {
        document().select(Ids{(*this)[name].id});
        const Inspection rows = inspect(world(), document().selection(), Id::None);
        return edit(document(), "",
                    [&](Transaction& edit) {
                        rows.find(nameOf(named(edit.world(), name).kind()), property)->set(edit, value);
                    })
            .value();
    }

    void rewrite(const std::string& bytes) {
        folder.write(prefab, bytes);
        workspace.files.reloadAssets();
    }

    void checkThatItReopensAsItIs() {
        REQUIRE(workspace.files.saveAs(file).value());
        CHECK(writeWorld(loadWorld(file).world.value(), Detail::WithDefaults) ==
              writeWorld(world(), Detail::WithDefaults));
    }

    Scratch folder;
    fs::path prefab = folder.write("cart.prefab.xml", cart);
    fs::path file = folder.write("a.world.xml", levelXml(""));
    Workspace workspace;
};

/// A PrefabGarage whose editor has a built-in wagon, in a linked folder as after a build.
struct StockedPrefabGarage : PrefabGarage {
    StockedPrefabGarage() {
        makeFolders(installed / "share");
        fs::create_directory_symlink(wagon.parent_path(), installed / "share/prefabs");
        document().assets.builtIn = installed / "share";
    }

    Id place(const std::string& path) const {
        REQUIRE(edit(document(), "", [&](Transaction& edit) {
                    edit.select(placePrefab(edit, path, {}));
                }).value());
        return world().at(*document().selection().ids.begin()).recipe;
    }

    Result<> applyFriction(Id instance, double friction) const {
        REQUIRE(edit(document(), "", [&](Transaction& edit) {
                    edit.modify(findInstance(edit.world().settings, instance)->memberOf(Id{2000002})->id,
                                [&](Element& rim) { rim.as<Shape>().friction = friction; });
                }).value());
        return edit(document(), "",
                    [&](Transaction& edit) {
                        applyOverrides(edit, instance,
                                       overridesOf(*findInstance(edit.world().settings, instance)));
                    })
            .value();
    }

    Scratch installed;
    fs::path wagon = installed.write("sources/wagon.prefab.xml", cart);
};

} // namespace

TEST_CASE_METHOD(PrefabGarage, "An Instance moves and turns as one, with no overrides", "[linux]") {
    editRoots(document(), "", [](Transaction& edit, const Ids& roots) {
        transformElements(edit, roots, Motion::rotation(90, {0, 0}));
    });
    CHECK(instance().position == Vec2{-200, 100});
    CHECK(instance().angle == 90);
    CHECK((*this)["Wheel"].position == Near{{-240, 130}});
    CHECK(overridesOf(instance()).empty());
    checkThatItReopensAsItIs();

    flipSelection(document(), {-1, 1});
    CHECK(overridesOf(instance()).empty());
    checkThatItReopensAsItIs();
}

TEST_CASE_METHOD(PrefabGarage, "An override stays when its target is renamed and moved in the prefab") {
    REQUIRE(set("Rim", "Friction", 0.9));
    rewrite(replaced(replaced(cart, R"(Name="Rim")", R"(Name="Tread")"), R"(Position="30 40")",
                     R"(Position="-30 40")"));
    CHECK((*this)["Tread"].as<Shape>().friction == 0.9);
    CHECK((*this)["Wheel"].position == Vec2{70, 240});
    checkThatItReopensAsItIs();
}

TEST_CASE_METHOD(PrefabGarage,
                 "A change to a prefab reaches its Instances without making the world modified") {
    rewrite(replaced(cart, R"(Friction="0.5")", R"(Friction="0.7")"));
    CHECK((*this)["Rim"].as<Shape>().friction == 0.7);
    CHECK_FALSE(document().isModified());
}

TEST_CASE_METHOD(PrefabGarage, "A run has the prefab as it is, even after its update has been undone") {
    rewrite(replaced(cart, R"(Friction="0.5")", R"(Friction="0.7")"));
    document().undo();
    workspace.runs.play();
    CHECK(named(workspace.current().shownWorld(), "Rim").as<Shape>().friction == 0.7);
}

TEST_CASE_METHOD(PrefabGarage, "An override is marked and can be reverted or applied") {
    REQUIRE(set("Rim", "Friction", 0.9));
    const Row row = *inspect(world(), document().selection(), Id::None).find("Shape", "Friction");
    REQUIRE(row.revert);
    const bool applies = GENERATE(false, true);
    REQUIRE(edit(document(), "", applies ? row.apply : row.revert).value());
    CHECK(overridesOf(instance()).empty());
    CHECK((*this)["Rim"].as<Shape>().friction == (applies ? 0.9 : 0.5));
    CHECK(named(loadWorld(prefab).world.value(), "Rim").as<Shape>().friction == (applies ? 0.9 : 0.5));
}

TEST_CASE_METHOD(PrefabGarage,
                 "An override whose target is gone is kept and shown, and works again when that is back") {
    REQUIRE(set("Rim", "Friction", 0.9));
    rewrite(replaced(cart, R"(ID="2000002")", R"(ID="2000003")"));
    document().select(Ids{(*this)["Bed"].id});
    const Inspection rows = inspect(world(), document().selection(), Id::None);
    CHECK(
        std::ranges::find(rows.sections, "Overrides", &Section::title)->rows.at(0).label.starts_with("Gone"));
    CHECK((*this)["Rim"].as<Shape>().friction == 0.5);
    rewrite(cart);
    CHECK((*this)["Rim"].as<Shape>().friction == 0.9);
}

TEST_CASE_METHOD(PrefabGarage, "What no override can say is refused") {
    document().select(Ids{(*this)["Wheel"].id});
    makeSelectionStatic(document());
    CHECK_FALSE(document().isModified());
}

TEST_CASE_METHOD(PrefabGarage, "A copy of a whole Instance is an Instance, and one of a part is plain") {
    REQUIRE(set("Rim", "Friction", 0.9));
    const bool isWhole = GENERATE(true, false);
    document().select(isWhole ? Ids{(*this)["Bed"].id, (*this)["Wheel"].id} : Ids{(*this)["Wheel"].id});
    GENERATE(true, false) ? duplicateSelection(document())
                          : pasteXml(document(), copySelection(document()).value().value(), Vec2{600, 300});
    CHECK(world().settings.layers[0].recipes.size() == (isWhole ? 2 : 1));
    CHECK(world().settings.physics.constraints.size() == (isWhole ? 2 : 1));
    CHECK(std::ranges::count(allOf(world(), Kind::Shape), 0.9,
                             [](const Element* shape) { return shape->as<Shape>().friction; }) == 2);
    checkThatItReopensAsItIs();
}

TEST_CASE_METHOD(PrefabGarage, "The Constraints of Instances keep the file's order, whatever their IDs") {
    duplicateSelection(document());
    checkThatItReopensAsItIs();
    restackSelection(document(), Restack::Back);
    CHECK(document().history().undoText() == "Send to Back");
    checkThatItReopensAsItIs();
}

TEST_CASE_METHOD(PrefabGarage, "Deleting an Instance takes its line and its entries") {
    deleteSelection(document());
    CHECK(writeWorld(world(), Detail::WithDefaults) == writeWorld(level(""), Detail::WithDefaults));
}

TEST_CASE_METHOD(PrefabGarage, "An unpacked Instance plays the same without its file") {
    const Vec2 landing = named(played(world(), 1), "Wheel").position;
    REQUIRE(edit(document(), "", [id = instance().id](Transaction& edit) { unpack(edit, id); }).value());
    const World plain = worldFrom(writeWorld(world()));
    CHECK(plain.settings.physics.constraints.at(0).b == "Wheel");
    CHECK(named(played(plain, 1), "Wheel").position == landing);
}

TEST_CASE_METHOD(PrefabGarage,
                 "A prefab that is made from the selection keeps its IDs and the Joints from outside") {
    pasteXml(document(), "<Body Name='Load' Position='100 150'><Shape Type='Circle' Size='9 0'/></Body>",
             std::nullopt);
    pasteXml(document(), "<Body Name='Horse' Position='300 200'/>", std::nullopt);
    const Id bed = (*this)["Bed"].id;
    REQUIRE(edit(document(), "", [&](Transaction& edit) {
                addJoint(edit, JointType::Pin, {bed, {100, 200}},
                         {named(edit.world(), "Horse").id, {300, 200}});
            }).value());
    REQUIRE(edit(document(), "", [&](Transaction& edit) {
                makePrefab(edit, {bed, named(edit.world(), "Wheel").id, named(edit.world(), "Load").id},
                           folder / "loaded.prefab.xml");
            }).value());
    CHECK(instance().file == "loaded.prefab.xml");
    CHECK(overridesOf(instance()).empty());
    CHECK(world().jointsOn(bed).size() == 2);
    CHECK((*this)["Wheel"].position == Vec2{130, 240});
    CHECK_THAT(folder.read("loaded.prefab.xml"), Catch::Contains("cart.prefab.xml"));
    checkThatItReopensAsItIs();

    SECTION("and loses nothing while its file is away") {
        const std::string saved = folder.read(file);
        fs::rename(folder / "loaded.prefab.xml", folder / "away");
        workspace.files.reloadAssets();
        CHECK(writeWorld(world()) == saved);
        fs::rename(folder / "away", folder / "loaded.prefab.xml");
        workspace.files.reloadAssets();
        CHECK((*this)["Bed"].id == bed);
    }
}

TEST_CASE_METHOD(PrefabGarage, "Nothing can refer to the gear that marks a missing prefab") {
    const Id ground = staticBodyOf(world(), document().activeSpace());
    fs::remove(prefab);
    workspace.files.reloadAssets();
    const Id gear = (*this)["Missing from cart"].id;
    const std::vector<Transaction::Operation> references{
        [&](Transaction& edit) { addJoint(edit, JointType::Pin, {gear, {100, 200}}, {ground, {}}); },
        [&](Transaction& edit) { edit.settings().cameraTarget = gear; },
        [&](Transaction& edit) {
            edit.modify(ground, [&](Element& element) {
                element.properties.push_back({"Goal", CustomType::Element, gear});
            });
        },
    };
    for (const Transaction::Operation& refer : references) {
        const Result<> outcome = edit(document(), "", refer).value();
        REQUIRE_FALSE(outcome);
        CHECK_THAT(outcome.error(), Catch::Contains("cart.prefab.xml"));
    }
    REQUIRE(workspace.files.saveAs(file).value());
    CHECK(loadWorld(file).world);
}

TEST_CASE("A Joint or a rope that is let go on the gear of a missing prefab leaves nothing") {
    Desk desk(level("<Body><Shape Type='Circle' Size='20 0'/></Body>"));
    pasteXml(desk.document, "<Instance File='gone.prefab.xml' Position='300 0'/>", std::nullopt);
    const std::string before = writeWorld(desk.world());
    desk.draw(GENERATE("Joint", "Rope"), {0, 0}, named(desk.world(), "Missing from gone").position);
    CHECK_THAT(desk.notice, Catch::Contains("gone.prefab.xml"));
    CHECK(writeWorld(desk.world()) == before);
}

TEST_CASE_METHOD(PrefabGarage, "A prefab that contains itself is an error") {
    rewrite(replaced(cart, "</Prefab>", "<Instance File='cart.prefab.xml'/></Prefab>"));
    const Problems problems = checkWorld(world(), document().assets);
    CHECK(hasErrors(problems));
    CHECK_THAT(problems.at(0).message, Catch::Contains("contains itself"));
}

TEST_CASE_METHOD(PrefabGarage, "A prefab is edited in a tab of its own, which takes no world's settings") {
    workspace.files.open({prefab});
    REQUIRE(set("Rim", "Friction", 0.2));
    CHECK_FALSE(edit(document(), "", addLayer).value());
    REQUIRE(workspace.files.saveAs(prefab).value());
    workspace.files.open({file});
    CHECK((*this)["Rim"].as<Shape>().friction == 0.2);
}

TEST_CASE("Each built-in prefab has no problems and comes to rest on the ground") {
    const std::vector<fs::path> files = contentsOf(builtInFolder() / "prefabs");
    CHECK(files.size() >= 4);
    for (const fs::path& file : files) {
        CAPTURE(file);
        Desk desk(level("", "<Shape Type='Segment' Position='-900 100' Size='900 100' Material='Ground'/>"));
        REQUIRE(edit(desk.document, "", [&](Transaction& edit) {
                    placePrefab(edit, desk.document.assets.pathTo(file), {});
                }).value());
        CHECK(checkWorld(desk.world(), desk.document.assets).empty());
        const World after = played(desk.world(), 8);
        for (const Element* body : allOf(after, Kind::Body)) {
            CHECK(length(body->as<Body>().velocity) < 5);
            CHECK(body->position.y < 100);
        }
    }
}

TEST_CASE_METHOD(StockedPrefabGarage,
                 "A project's copy takes the place of a built-in prefab, which stays as it is", "[linux]") {
    REQUIRE(applyFriction(place(document().assets.pathTo(wagon)), 0.75));
    CHECK(document().assets.pathTo(wagon) == "prefabs/wagon.prefab.xml");
    REQUIRE(applyFriction(place(document().assets.pathTo(wagon)), 0.25));
    CHECK(folder.read("prefabs/wagon.prefab.xml").find(R"(Friction="0.25")") != std::string::npos);
    CHECK(readFile(wagon) == cart);
}

TEST_CASE_METHOD(StockedPrefabGarage, "A built-in prefab is not changed through another path to it",
                 "[linux]") {
    const bool isAbsolute = GENERATE(true, false);
    const fs::path path = isAbsolute ? wagon : wagon.lexically_relative(file.parent_path());
    const Result<> applied = applyFriction(place(path.string()), 0.75);
    REQUIRE(!applied);
    CHECK(applied.error().ends_with("it is built in. Place it again, and it can have a copy of its own"));
    CHECK(readFile(wagon) == cart);
}

TEST_CASE_METHOD(PrefabGarage, "A Class gives rows with defaults, and only what differs is stored") {
    folder.write(
        "project.xml",
        R"(<Project><Class Name="Enemy"><Property Name="Health" Type="Number" Value="3"/></Class></Project>)");
    workspace.files.reloadAssets();
    pasteXml(document(), "<Body Name='Orc' Class='Enemy'/>", std::nullopt);
    const auto health = [&] {
        const Inspection rows = inspect(world(), document().selection(), Id::None);
        return std::ranges::find(rows.sections, "Class", &Section::title)->rows.at(1);
    };
    CHECK(health().value == Value(3.0));
    edit(document(), "", [row = health()](Transaction& edit) { row.set(edit, 5.0); });
    CHECK((*this)["Orc"].properties.size() == 1);
    edit(document(), "", [row = health()](Transaction& edit) { row.set(edit, 3.0); });
    CHECK((*this)["Orc"].properties.empty());
}

TEST_CASE_METHOD(PrefabGarage, "A scaled and mirrored Instance follows the edits of its prefab") {
    REQUIRE(edit(document(), "", [](Transaction& change) {
                Ids items{named(change.world(), "Bed").id, named(change.world(), "Wheel").id,
                          allOf(change.world(), Kind::Joint)[0]->id};
                transformElements(change, items,
                                  {Transform::translation({100, 200}) * Transform::scaling({-2, 2}) *
                                   Transform::translation({-100, -200})});
            }).value());
    CHECK(instance().scale == 2);
    CHECK(instance().isMirrored);
    CHECK(overridesOf(instance()).empty());
    rewrite(replaced(replaced(cart, R"(Position="30 40")", R"(Position="35 50")"), R"(Pivot="30 40")",
                     R"(Pivot="35 50")"));
    CHECK((*this)["Wheel"].position == Near{{30, 300}});
    CHECK(allOf(world(), Kind::Joint)[0]->as<Joint>().pivot == Near{{30, 300}});
    CHECK((*this)["Rim"].size.x == 40);
    checkThatItReopensAsItIs();
}

TEST_CASE_METHOD(PrefabGarage, "An Instance loses a part with its Joints, and gets it back by a revert") {
    REQUIRE(edit(document(), "", [](Transaction& change) {
                removeElements(change, {named(change.world(), "Wheel").id});
            }).value());
    CHECK(allOf(world(), Kind::Body).size() == 1);
    CHECK(allOf(world(), Kind::Joint).empty());
    checkThatItReopensAsItIs();
    CHECK(checkWorld(world(), document().assets).empty());
    REQUIRE(edit(document(), "", [placed = instance()](Transaction& change) {
                revertOverrides(change, placed.id, overridesOf(placed));
            }).value());
    CHECK(allOf(world(), Kind::Body).size() == 2);
    CHECK(allOf(world(), Kind::Joint).size() == 1);
}

TEST_CASE_METHOD(PrefabGarage, "An Instance gains a part, which outlives even the Body that it is on") {
    REQUIRE(edit(document(), "", [](Transaction& change) {
                change.add({.size = {5, 0}, .data = Shape{}, .name = "Lamp"},
                           named(change.world(), "Wheel").id);
            }).value());
    checkThatItReopensAsItIs();
    rewrite("<Prefab><Body ID='1000001' Name='Bed'/></Prefab>");
    CHECK(world().at((*this)["Lamp"].parent).name == "Missing from cart");
    CHECK(allOf(played(world(), 0.1), Kind::Shape).empty());
    checkThatItReopensAsItIs();
    rewrite(cart);
    CHECK((*this)["Lamp"].parent == (*this)["Wheel"].id);
}

TEST_CASE_METHOD(PrefabGarage, "A variant keeps a Scale and a Rope, and is copied and merged with them") {
    REQUIRE(edit(document(), "", [id = instance().id](Transaction& change) {
                modifyInstance(change, id, [](Instance& placed) { placed.scale = 2; });
                addRope(change, RopeKind::Chain, {named(change.world(), "Bed").id, {100, 200}},
                        {Id::None, {400, 200}});
            }).value());
    const std::size_t bodies = allOf(world(), Kind::Body).size();
    REQUIRE(edit(document(), "", [variant = folder / "towing.prefab.xml"](Transaction& change) {
                Ids items;
                forEachItem(change.world(), change.activeSpace(),
                            [&](const Element& item) { items.push_back(item.id); });
                change.select(makePrefab(change, items, variant));
            }).value());
    CHECK_THAT(folder.read("towing.prefab.xml"),
               Catch::Contains("<Rope ") && Catch::Contains(R"(Scale="2")"));
    CHECK(overridesOf(instance()).empty());
    const std::string base = writeWorld(world());
    duplicateSelection(document());
    CHECK(allOf(world(), Kind::Body).size() == 2 * bodies);
    checkThatItReopensAsItIs();
    const std::string renamed =
        replaced(base, R"(File="towing.prefab.xml")", R"(File="towing.prefab.xml" Name="Tow")");
    const Merged merged =
        mergeFiles({"base", base}, {"ours", writeWorld(world())}, {"theirs", renamed}, document().assets)
            .value();
    CHECK(merged.conflicts.empty());
    CHECK_THAT(merged.bytes, Catch::Contains(R"(Name="Tow")"));
}

} // namespace orb::test

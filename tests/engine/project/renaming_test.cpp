#include "engine/check/check.h"
#include "engine/platform/process.h"
#include "engine/project/asset_move.h"
#include "engine/project/lua_text.h"
#include "engine/project/project.h"
#include "engine/xml/escape.h"
#include "tests/support/scripted.h"

namespace orb::test {

using Catch::Contains;

namespace {

struct Project {
    Project() {
        folder.write("project.xml", "<Project Start='a.world.xml'><Class Name='Boss'><Property Name='Health' "
                                    "Type='Number' Value='3'/></Class></Project>");
    }

    /// Renames Boss to Chief, and its Health.
    Result<ProjectRewrite> renameBoss(const std::string& health) const {
        const Classes seen = loadProjectFile(root)->classes;
        Classes classes = seen;
        classes[0].name = "Chief";
        classes[0].fields[0].property.name = health;
        return changeClasses(root, seen, classes, {{"Boss", {"Chief", {{"Health", health}}}}});
    }

    /// The warnings about a world with this Event, one to a line.
    std::string warningsFor(const std::string& event) const {
        std::string all;
        const World world =
            loadWorld(folder.write("a.world.xml", levelXml("<Body Name='Door'>" + event + "</Body>")))
                .world.value();
        for (const Problem& problem : checkWorld(world, {root, builtInFolder()})) {
            all += fmt::format("{}: {}\n", problem.line, problem.message);
        }
        return all;
    }

    Scratch folder;
    fs::path root = resolved(folder / "");
};

const std::string fifty = "<Property Name='Health' Type='Number' Value='50'/>";

} // namespace

TEST_CASE_METHOD(
    Project,
    "Renaming a Class and its property reaches closed worlds and prefabs and overrides and scripts") {
    folder.write("b.prefab.xml",
                 "<Prefab><Body ID='1000001' Name='part' class='Boss'>" + fifty + "</Body></Prefab>");
    folder.write(
        "s.lua",
        "-- Boss\nif e.Class == 'Boss' then e.Properties.Health = e.Properties['Health'] end\n"
        "x = {Health = 1, Properties = {Health = 2}}, orb.getElements(\"//Body[@Class='Boss']\"), 'Boss'");
    folder.write("a.world.xml",
                 levelXml("<!-- typed --><Body Name='own' Class='Boss'>" + fifty +
                          "</Body><Instance File='b.prefab.xml'><Member Of='1000001'>"
                          "<Property Name='Health' Type='Number' Value='70'/></Member></Instance>"));
    CHECK(renameBoss("Hit Points").value().manualFixes.empty());
    const World world = loadWorld(folder / "a.world.xml").world.value();
    for (const auto& [name, health] : {std::pair("own", 50.0), std::pair("part", 70.0)}) {
        const std::vector<CustomProperty> all =
            allPropertiesOf(world.settings.classes.get(), named(world, name));
        CHECK(named(world, name).className == "Chief");
        REQUIRE(all.size() == 1);
        CHECK((all[0].name == "Hit Points" && all[0].value == Value(health)));
    }
    CHECK_THAT(folder.read("a.world.xml"), Contains("<!-- typed --><Body Name='own' Class=\"Chief\">"));
    CHECK(
        folder.read("s.lua") ==
        "-- Boss\nif e.Class == 'Chief' then e.Properties[\"Hit Points\"] = e.Properties['Hit Points'] end\n"
        "x = {Health = 1, Properties = {[\"Hit Points\"] = 2}}, orb.getElements(\"//Body[@Class='Chief']\"), "
        "'Boss'");
}

TEST_CASE_METHOD(Project,
                 "A rename says what it could not follow and changes nothing if it would lose a value") {
    folder.write("s.lua", "print(e.Properties.Health)");
    folder.write("bad.world.xml", "<World");
    folder.write("a.world.xml", levelXml("<Body>" + fifty + "</Body><Body Class='Boss'>" + fifty +
                                         "<Property Name='Life' Type='Text' Value='own'/></Body>"));
    const std::string before = folder.read("project.xml");
    CHECK_THAT(renameBoss("Life").error(),
               Contains("a.world.xml: an Element there already has a property \"Life\""));
    CHECK(folder.read("project.xml") == before);
    CHECK(renameBoss("Vigour").value().manualFixes ==
          std::vector<std::string>{"bad.world.xml could not be read",
                                   "scripts still say \"Health\", since other Elements have that too"});
    CHECK(folder.read("s.lua") == "print(e.Properties.Health)");
}

TEST_CASE_METHOD(Project,
                 "A property's rename follows a variable that holds Properties and names what is in doubt") {
    folder.write("sure.lua", "local p = self.Properties\nprint(p.Health, p['Health'])");
    const std::string doubtful = "local p = e.Properties\np = stats\nf(e.Properties)\nprint(p.Health)";
    folder.write("doubt.lua", doubtful);
    CHECK(renameBoss("Life").value().manualFixes ==
          std::vector<std::string>{"doubt.lua still says \"Health\", which may mean it"});
    CHECK(folder.read("sure.lua") == "local p = self.Properties\nprint(p.Life, p['Life'])");
    CHECK(folder.read("doubt.lua") == doubtful);
}

TEST_CASE_METHOD(Project, "A change to Classes that are no longer the project's is refused") {
    CHECK_THAT(changeClasses(root, {}, {}, {}).error(), Contains("something else has changed its Classes"));
}

TEST_CASE_METHOD(Project, "Moving a file reaches the scripts and properties that name it") {
    const auto [from, to, before, after] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"things/car.prefab.xml", "things/it's.prefab.xml", "s:spawn('things/car.prefab.xml')",
             R"(s:spawn('things/it\'s.prefab.xml'))"},
            {"scripts/game.lua", "scripts/rules.lua",
             "require 'game' require('scripts.game') require[[scripts/game.lua]] x = 'game'",
             "require 'rules' require('scripts.rules') require\"scripts/rules.lua\" x = 'game'"},
            {"scripts/game.lua", "lib/v1.2.lua", "pcall(require, 'game') --[[ require 'game' ]]",
             "pcall(require, 'lib/v1.2.lua') --[[ require 'game' ]]"},
            {"things", "parts", "a = 1 < 2 and 'things/' .. kind, ('things/car%d'):format(n), 'things'",
             "a = 1 < 2 and 'parts/' .. kind, ('parts/car%d'):format(n), 'things'"},
        }));
    folder.write("things/car.prefab.xml", "<Prefab/>");
    folder.write("scripts/game.lua", "");
    folder.write("user.lua", before);
    std::string escaped;
    appendText(escaped, before);
    folder.write(
        "a.world.xml",
        levelXml("<Body Name='it'><Property Name='Next' Type='Text' Value='things/car.prefab.xml'/>" +
                 on("OnLoad", before + "\n") + "<Event Name='OnUpdate'>" + escaped + "</Event></Body>"));
    const World open = loadWorld(folder / "a.world.xml").world.value();
    const AssetMove move = moveAsset(root, root / from, root / to).value();
    CHECK(folder.read("user.lua") == after);
    for (const Element& it : {named(loadWorld(folder / "a.world.xml").world.value(), "it"),
                              move.renaming.element(named(open, "it")).value()}) {
        CHECK((it.events.at(0).code == after + "\n" && it.events.at(1).code == after));
        CHECK(isFile(root / std::get<std::string>(it.properties.at(0).value)));
    }
}

TEST_CASE_METHOD(Project, "A path or a Name in a script that leads nowhere is a problem") {
    const auto [code, warning] = GENERATE(table<std::string, std::string>({
        {"\norb.find('Dor')", "2: OnLoad: no Element is named \"Dor\"; the nearest is \"Door\""},
        {"if self.Name == 'Hero' then orb.find('Hero') end", "no Element is named \"Hero\""},
        {"self.Space:spawn 'gone.prefab.xml'", "no prefab \"gone.prefab.xml\""},
        {"orb.loadWorld('gone.world.xml')", "no world \"gone.world.xml\""},
        {"require('gone')", "no module \"gone\""},
        {"self.Texture = 'gone'", "the image \"gone\" is missing"},
        {"skins = {'art/gone.png'}", "the image \"art/gone.png\" is missing"},
    }));
    CHECK_THAT(warningsFor(on("OnLoad", code)), Contains(warning));
}

TEST_CASE("Literals and their lines are found whatever ends a script's lines") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const std::vector<Literal> literals =
        literalsOf("-- 'not this'" + end + "print('a\\" + end + "b')" + end + "orb.find('Door')");
    REQUIRE(literals.size() == 2);
    CHECK(literals[0].line == 2);
    CHECK(literals[1].text == "Door");
    CHECK(literals[1].line == 4);
}

TEST_CASE_METHOD(Project, "What a script makes or works out is no problem") {
    folder.write("e.prefab.xml", "<Prefab><Body Name='Enemy'/></Prefab>");
    CHECK(warningsFor(
              on("OnLoad", R"(orb.find('Door') orb.find('Enemy') orb.find('Coin' .. 1) -- orb.find('Old')
        self:create('Sprite', {Name = 'Spark' .. 1, Texture = 'images/ball.png'}) orb.find('Spark1')
        self.Name = 'Gate' orb.find('Gate') self.Texture = 'art/' .. kind .. '/a.png' pcall(require, 'debugging'))")) ==
          "");

    folder.write("s.lua", "return function() orb.find('Banner') end");
    const std::string shared = "<Event Name='OnLoad' File='s.lua'/>";
    folder.write("b.world.xml", levelXml("<Body Name='Banner'/>"));
    CHECK_THAT(warningsFor(shared), Contains("no Element is named \"Banner\""));
    folder.write("b.world.xml", levelXml("<Body Name='Banner'>" + shared + "</Body>"));
    CHECK(warningsFor(shared) == "");
}

} // namespace orb::test

#include "engine/project/project.h"
#include "engine/project/registry.h"
#include "tests/editor/desk.h"

namespace orb::test {
namespace {

/// A Desk in the project "here", which pastes what was copied in the project "there".
struct TwoProjects : Desk {
    TwoProjects() {
        folder.write("here/project.xml", "<Project/>");
        document.assets.root = folder / "here";
    }

    /// A second paste must find everything in place, and add nothing.
    void pasteTwice(const std::string& xml) {
        const Assets there{folder / "there", document.assets.builtIn};
        pasteXml(document, xml, {}, there);
        const std::vector<fs::path> files = contentsOf(document.assets.root);
        pasteXml(document, xml, {}, there);
        CHECK(contentsOf(document.assets.root) == files);
    }

    Scratch folder;
};

} // namespace

TEST_CASE_METHOD(TwoProjects, "A paste into another project brings its files, and replaces none") {
    folder.write("there/scripts/hit.lua", "return require('scripts/shared')");
    folder.write("there/scripts/shared.lua", "return 'theirs'");
    folder.write("there/images/face.png", "face");
    folder.write("here/scripts/shared.lua", "return 'ours'");
    pasteTwice(
        "<Body><Event Name='OnUpdate' File='scripts/hit.lua'/><Sprite Texture='images/face.png'/></Body>");
    CHECK(selected().events.at(0).file == "scripts/hit.lua");
    CHECK(folder.read("here/images/face.png") == "face");
    CHECK(folder.read("here/scripts/shared.lua") == "return 'ours'");
    CHECK(folder.read("here/scripts/shared-2.lua") == "return 'theirs'");
    CHECK_THAT(folder.read("here/scripts/hit.lua"), Catch::Contains("scripts/shared-2"));
}

TEST_CASE_METHOD(TwoProjects, "A paste brings the files that a typed handler or a Text property names") {
    folder.write("there/scripts/rules.lua", "return {}");
    folder.write("there/sounds/ouch.wav", "their ouch");
    folder.write("there/images/open.png", "their door");
    folder.write("here/sounds/ouch.wav", "our ouch");
    folder.write("here/images/open.png", "our door");
    const std::string own = "<Property Name='Opened' Type='Text' Value='images/open.png'/>"
                            "<Event Name='OnLoad'>require('rules') orb.playSound('sounds/ouch.wav')</Event>";
    folder.write("there/door.prefab.xml", "<Prefab><Body ID='1000001'/></Prefab>");
    pasteTwice(GENERATE(true, false)
                   ? "<Body>" + own + "</Body>"
                   : "<Instance File='door.prefab.xml'><Member Of='1000001'>" + own + "</Member></Instance>");
    CHECK(folder.read("here/scripts/rules.lua") == "return {}");
    CHECK(folder.read("here/sounds/ouch-2.wav") == "their ouch");
    CHECK_THAT(selected().events.at(0).code, Catch::Contains("sounds/ouch-2.wav"));
    CHECK(folder.read("here/images/open-2.png") == "their door");
    CHECK(std::get<std::string>(selected().properties.at(0).value) == "images/open-2.png");
}

TEST_CASE_METHOD(TwoProjects, "A paste adds the shaders and fonts that are missing, and changes no other") {
    folder.write("there/shaders/shader_registry.xml",
                 "<Shaders><Shader Name='Pulse' File='pulse.glsl'/><Shader Name='Hurt' File='fx/hurt.glsl'/>"
                 "<Shader Name='Unused' File='pulse.glsl'/></Shaders>");
    folder.write("there/shaders/pulse.glsl", "pulse");
    folder.write("there/fx/hurt.glsl", "hurt");
    folder.write("there/fonts/font_registry.xml",
                 "<Fonts><Font Name='Title' File='own.ttf' Size='40'/><Font Name='Small' Size='8'/></Fonts>");
    folder.write("there/fonts/own.ttf", "their letters");
    folder.write("here/fonts/own.ttf", "our letters");
    folder.write("here/fonts/font_registry.xml",
                 "\xEF\xBB\xBF<Fonts>\r\n<!-- For hints. -->\r\n<Font Name='Small' Size='10'/>\r\n</Fonts>");
    pasteTwice("<Body><Event Name='OnLoad'>self.Shader = 'Hurt'</Event>"
               "<Sprite Shader='Pulse' Font='Title'/><Sprite Font='Small'/></Body>");

    const Registry registry = loadRegistry({document.assets.root, {}});
    CHECK(registry.problems.empty());
    REQUIRE(registry.shaders.size() == 2);
    CHECK(readFile(registry.shader("Pulse")->found.value().file) == "pulse");
    CHECK(readFile(registry.shader("Hurt")->found.value().file) == "hurt");
    REQUIRE(registry.fonts.size() == 2);
    CHECK(registry.font("Small")->size == 10);
    CHECK(registry.font("Title")->size == 40);
    CHECK(readFile(registry.font("Title")->found.value().file) == "their letters");
    CHECK_THAT(folder.read("here/fonts/font_registry.xml"), Catch::Contains("<!-- For hints. -->"));
}

TEST_CASE_METHOD(TwoProjects,
                 "A paste adds the Classes and actions that are missing, those of a prefab too") {
    folder.write("there/project.xml", R"(<Project>
        <Action Name='dash' Keys='Shift'/><Action Name='jump' Keys='J'/><Action Name='unused' Keys='U'/>
        <Class Name='Enemy'><Property Name='Cry' Type='Text' Value='sounds/cry.wav'/></Class>
        <Class Name='Door'><Property Name='Key' Type='Text' Value='theirs'/></Class><Class Name='Unused'/>
        </Project>)");
    folder.write("there/sounds/cry.wav", "cry");
    folder.write("there/bat.prefab.xml", "<Prefab><Body Class='Enemy'/></Prefab>");
    folder.write("here/project.xml", "<Project Name='Ours'><Class Name='Door'/></Project>");
    pasteTwice("<Instance File='bat.prefab.xml'/><Body Class='Door'>"
               "<Behaviour Type='Driver' Forward='dash' Back='jump'/></Body>");

    const ProjectFile project = loadProjectFile(document.assets.root).value();
    CHECK(project.name == "Ours");
    REQUIRE(project.classes.size() == 2);
    CHECK(project.classes[0].fields.empty());
    CHECK(project.classes[1].name == "Enemy");
    CHECK(folder.read("here/sounds/cry.wav") == "cry");
    REQUIRE(project.actions.size() == 1);
    CHECK(project.actions[0].name == "dash");
    CHECK(project.actions[0].keys == "Shift");
}

TEST_CASE_METHOD(TwoProjects, "A paste that needs a broken registry is refused, and leaves it as it is") {
    folder.write("there/fonts/font_registry.xml", "<Fonts><Font Name='Title' Size='40'/></Fonts>");
    folder.write("here/fonts/font_registry.xml", "<Fonts><Font Name='Half");
    const std::string before = writeWorld(world());
    pasteXml(document, "<Sprite Font='Title'/>", {}, Assets{folder / "there"});
    CHECK_THAT(notice, Catch::Contains("fonts/font_registry.xml has errors"));
    CHECK(writeWorld(world()) == before);
    CHECK(folder.read("here/fonts/font_registry.xml") == "<Fonts><Font Name='Half");
}

} // namespace orb::test

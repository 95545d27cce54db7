#include "engine/model/values/value_text.h"
#include "engine/xml/query.h"
#include "engine/xml/reference_page.h"
#include "engine/xml/schema.h"
#include "engine/xml/world_reader.h"
#include "engine/xml/world_writer.h"
#include "tests/support/every_type.h"

namespace orb::test {

using Catch::Contains;

namespace {

/// Changes each property of a record in turn. `find` gives the record in a world, and `store` replaces it.
template <class Record, class Find, class Store>
void checkEachProperty(const World& world, const Find& find, const Store& store) {
    const Record original = find(world);
    for (const Property<Record>& property : tableOf(original)) {
        if (property.role == Role::Id || property.name == "Version" || property.name == "File" ||
            property.role == Role::Type || property.saving == Saving::Never) {
            continue;
        }
        CAPTURE(property.name);
        const Value value =
            fitting(property, anotherValue(property, property.get(original), named(world, "spare").id));
        Record record = original;
        property.set(record, value);
        World changed = world;
        store(changed, record);
        const std::string xml = writeWorld(changed);
        CHECK(xml != writeWorld(world));
        CHECK(property.get(find(worldFrom(xml))) == value);
        CHECK(writeWorld(worldFrom(xml)) == xml);
    }
}

std::string firstProblemOf(const std::string& xml) {
    const Reading reading = readWorld(xml);
    REQUIRE_FALSE(reading.world);
    return describe(reading.problems.front(), "a.world.xml");
}

} // namespace

TEST_CASE("Every property of every Element survives the file") {
    const World world = worldOfEveryType();
    for (const Element& prototype : elementPrototypes()) {
        const std::string type(typeNameOf(prototype));
        CAPTURE(type);
        checkEachProperty<Element>(
            world, [id = named(world, type).id](const World& in) { return in.at(id); },
            [](World& in, const Element& element) { in.put(element); });
    }
}

TEST_CASE("Every property of the World and what it holds survives the file") {
    const World world = worldOfEveryType();
    checkEachProperty<WorldSettings>(
        world, [](const World& in) { return in.settings; },
        [](World& in, const auto& record) { in.settings = record; });
    checkEachProperty<Layer>(
        world, [](const World& in) { return in.settings.layers[0]; },
        [](World& in, const auto& record) { in.settings.layers[0] = record; });
    checkEachProperty<PhysicsBlock>(
        world, [](const World& in) { return in.settings.physics; },
        [](World& in, const auto& record) { in.settings.physics = record; });
    const auto checkFirstOf = [&]<class Entry>(std::vector<Entry> PhysicsBlock::* list) {
        checkEachProperty<Entry>(
            world, [=](const World& in) { return (in.settings.physics.*list)[0]; },
            [=](World& in, const auto& record) { (in.settings.physics.*list)[0] = record; });
    };
    checkFirstOf(&PhysicsBlock::collisionLayers);
    checkFirstOf(&PhysicsBlock::materials);
    checkFirstOf(&PhysicsBlock::pairs);
    checkFirstOf(&PhysicsBlock::constraints);
    checkFirstOf(&PhysicsBlock::fractures);
}

TEST_CASE("Numbers are the shortest plain decimals that read back") {
    CHECK(formatNumber(100'000) == "100000");
    CHECK(formatNumber(-0.0) == "0");
    CHECK(formatNumber(1e-7) == "0.0000001");
    CHECK(formatNumber(0.1 + 0.2) == "0.30000000000000004");
    CHECK(formatNumber(infinity) == "Infinity");
}

TEST_CASE("What people type reads as the canonical spelling does") {
    const std::string plain = writeWorld(level(
        R"(<Body Position="1 2" Mass="Infinity" Bullet="true"><Shape Type="Circle" Size="3 0"/></Body>)"));
    const std::string typed =
        "\xEF\xBB\xBF" + levelXml("\r\n<BODY position=' 1, 2 ' MASS='inf' bullet='TRUE'>\r\n<shape "
                                  "type='circle' size='3,0'/></BODY>");
    CHECK(writeWorld(worldFrom(typed)) == plain);

    std::string wide = "\xFF\xFE";
    for (const char letter : plain.substr(plain.find("<World"))) {
        wide += {letter, '\0'};
    }
    CHECK(writeWorld(worldFrom(wide)) == plain);
    CHECK(worldFrom("<?xml version='1.0' encoding='ISO-8859-1'?><World Name='\xE9'/>").settings.name == "é");
}

TEST_CASE("Comments and unknown names survive a save") {
    const std::string saved =
        writeWorld(level(R"(<!-- why --><Body Colour="red"><Notes by="me">a &lt; b</Notes></Body>)"));
    CHECK_THAT(saved, Contains("<!-- why -->") && Contains(R"(Colour="red")") &&
                          Contains(R"(<Notes by="me">a &lt; b</Notes>)"));
    CHECK(writeWorld(worldFrom(saved)) == saved);
}

TEST_CASE("What stops a file from opening is named with its line and path") {
    CHECK_THAT(firstProblemOf(levelXml("\n<Body Mass='1,5'/>")),
               Catch::StartsWith("a.world.xml:2: error: World/Layer[1]/WorldSpace/Body[1]/@Mass: "));
    const auto [content, words] = GENERATE(table<std::string, std::string>({
        {"<Body Mass='NaN'/>", "@Mass"},
        {"<Body Mass='0'/>", "@Mass"},
        {"<Body Position='10000001 0'/>", "@Position"},
        {"<Body><Shape/></Body>", "@Type"},
        {"<Body><Body/></Body>", "Body"},
        {"<Body ID='1000000'/>", "already used"},
        {"<Body ID='5'/>", "out of range"},
        {"<Joint Type='Pin' BodyA='1000000' BodyB='1000009'/>", "no Body with the ID 1000009"},
        {"<Body>", "XML"},
    }));
    CHECK_THAT(firstProblemOf(levelXml(content)), Contains(words));
    CHECK_THAT(firstProblemOf("<World Version='2'/>"), Contains("newer"));
}

TEST_CASE("A damaged file is refused or else saves in a form that reads back") {
    const std::string whole = writeWorld(worldOfEveryType());
    const std::string debris = "<>/\"'&; -.e0129\n\xC3\xFF";
    Chance chance(4);
    for (int round = 0; round < 3000; ++round) {
        std::string damaged = whole;
        damaged.replace(chance.below(damaged.size()), chance.below(3), chance.below(3), chance.among(debris));
        CAPTURE(damaged);
        if (const Reading reading = readWorld(damaged); reading.world) {
            const std::string saved = writeWorld(*reading.world);
            REQUIRE(writeWorld(worldFrom(saved)) == saved);
        } else {
            REQUIRE(hasErrors(reading.problems));
        }
    }
}

TEST_CASE("Siblings enough for two threads are written once each, in order and at their depth") {
    std::string bodies;
    for (int id = 1'005'001; id > 1'000'000; --id) {
        bodies += "      <Body ID=\"" + std::to_string(id) + "\"/>\n";
    }
    const std::string saved = writeWorld(level(bodies));
    CHECK(saved.find(bodies + "    </WorldSpace>") != std::string::npos);
    CHECK(worldFrom(saved).size() == level("").size() + 5001);
}

TEST_CASE("XPath sees default values and answers with IDs") {
    const World world = level(R"(<Body ID="1000005" Mass="20"/><Body ID="1000006"/>)");
    using Lines = std::vector<std::string>;
    CHECK(query(world, "//Body[@Mass=1]") == Lines{"1000006 Body"});
    CHECK(query(world, "sum(//Body/@Mass)") == Lines{"21"});
    CHECK_FALSE(query(world, "//Body["));
}

TEST_CASE("The generated files match the tables") {
    INFO("Run ./dev generate");
    CHECK(readFile(ORBSMITH_SOURCE_DIR "/resources/world.xsd") == worldSchema());
    CHECK(readFile(ORBSMITH_SOURCE_DIR "/docs/properties.md") == referencePage(*builtInBehaviours()));
}

} // namespace orb::test

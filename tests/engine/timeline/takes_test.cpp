#include "engine/model/mechanics/fractures.h"
#include "engine/timeline/timeline.h"
#include "engine/xml/world_writer.h"
#include "tests/support/course.h"

namespace orb::test {
namespace {

void stepTo(Timeline& timeline, std::int64_t step) {
    while (timeline.position() < step) {
        timeline.step();
    }
}

/// A run in which the hero jumps at step 60.
struct Jump {
    Jump() {
        stepTo(timeline, 60);
        timeline.give(KeyChange{"Space", true});
        stepTo(timeline, 90);
    }

    double height() { return 580 - named(timeline.world(), "hero").position.y; }

    void setJumpHeight(const std::string& text) {
        timeline.give(Tune{{{Tweak::Scope::Attached, named(timeline.world(), "hero").id,
                             "Behaviour Character", "JumpHeight", text}}});
    }

    Timeline timeline{level(hero(), floorShape), {{{}, builtInFolder()}, "a.world.xml"}};
};

/// What a designer sees of a world: each Element that is in play, with its look and its place as a recording
/// rounds it.
std::set<std::string> sightOf(const World& world) {
    const std::unordered_set<Id> waiting = waitingPieces(world);
    std::set<std::string> sight;
    for (const ElementPtr& element : world.elements()) {
        if (!element->is<Joint>() && !waiting.contains(element->id)) {
            const auto* body = std::get_if<Body>(&element->data);
            const Vec2 place = PackedPoint::of(element->position).unpacked();
            sight.insert(fmt::format("{} {} {} {} {} {}", toInt(element->id), element->name, element->visible,
                                     place.x, place.y, body != nullptr && body->enabled));
        }
    }
    return sight;
}

} // namespace

TEST_CASE_METHOD(Jump, "A value that is changed after a rewind keeps the recorded input") {
    const double before = height();
    setJumpHeight("10");
    timeline.step();
    timeline.seek(30);
    setJumpHeight("400");
    stepTo(timeline, 90);
    CHECK(height() > 1.5 * before);
    stepTo(timeline, 95);
    CHECK(findBehaviour(named(timeline.world(), "hero"), "Character")->markup.attributes.at(0).value ==
          "400");
    CHECK(timeline.takes().empty());
}

TEST_CASE_METHOD(Jump, "A run that is taken over stays as a take") {
    const double jumped = height();
    timeline.seek(30);
    timeline.give(KeyChange{"Right", true});
    stepTo(timeline, 100);
    const Vec2 walked = named(timeline.world(), "hero").position;
    CHECK(height() < 1);
    REQUIRE(timeline.takes().size() == 1);
    CHECK(timeline.takes()[0].seconds == Approx(1.5));

    stepTo(timeline, timeline.returnTo(0));
    CHECK(height() == jumped);
    stepTo(timeline, timeline.returnTo(0));
    CHECK(named(timeline.world(), "hero").position == walked);
}

TEST_CASE("A replay has prefabs and other worlds as they were") {
    const Scratch folder;
    const auto writeFiles = [&](int x) {
        folder.write("p.prefab.xml", fmt::format("<Prefab><Body Name='made' Position='{} 0'/></Prefab>", x));
        folder.write("b.world.xml", levelXml(fmt::format("<Body Name='there' Position='{} 0'/>", x), "", ""));
    };
    writeFiles(10);
    Timeline timeline(
        level(on("OnLoad", "self:spawn('p.prefab.xml') orb.pause(0.5) orb.loadWorld('b.world.xml')")),
        {{folder / "", builtInFolder()}, "a.world.xml"});
    stepTo(timeline, 60);
    writeFiles(500);
    timeline.seek(10);
    timeline.step();
    CHECK(named(timeline.world(), "made").position.x == 10);
    stepTo(timeline, 70);
    CHECK(named(timeline.world(), "there").position.x == 10);
}

TEST_CASE("Each rewound frame is the frame that was played") {
    const unsigned seed = GENERATE(Catch::Generators::range(0U, 24U));
    CAPTURE(seed);
    Chance chance(seed);
    const std::array<std::string, 7> deeds{"orb.getElements('//Body')",
                                           "",
                                           "self.Visible = false",
                                           "orb.getElements('//Body[@Enabled=\"true\"]')[1]:clone()",
                                           "local b = orb.find('spare') if b then b:release() end",
                                           "orb.pause(0.1) orb.getElements('count(//*)')",
                                           "local w = orb.find('whole1') if w then w:shatter() end"};
    std::string bodies =
        ball("spare", "Position='900 500'", on("OnLoad", "orb.pause(0.3) " + chance.among(deeds)));
    std::string fractures;
    for (std::size_t i = 0, count = 1 + chance.below(2); i < count; ++i) {
        const double x = 200 + 200.0 * static_cast<double>(i);
        const double y = chance.between(300, 500);
        bodies += ball(fmt::format("whole{}", i), fmt::format("Position='{} {}' Toughness='10'", x, y),
                       on("OnBreak", deeds.at(seed % 2 == 0 ? 0 : chance.below(deeds.size()))));
        bodies += ball(fmt::format("piece{}", i), fmt::format("Position='{} {}'", x, y));
        fractures += fmt::format("<Fracture Body='whole{0}'><Piece Body='piece{0}'/></Fracture>", i);
    }
    std::string xml = levelXml(bodies, floorShape);
    Timeline timeline(worldFrom(xml.insert(xml.find("<Layer"), "<Physics>" + fractures + "</Physics>")), {});
    std::vector<std::set<std::string>> played;
    while (timeline.position() < 80) {
        timeline.step();
        played.push_back(sightOf(timeline.world()));
    }
    CHECK(waitingPieces(timeline.world()).empty());
    for (int i = 0; i < 30; ++i) {
        const std::size_t step = 1 + chance.below(79);
        CAPTURE(step);
        timeline.seek(static_cast<std::int64_t>(step));
        REQUIRE(sightOf(timeline.world()) == played[step - 1]);
    }
}

} // namespace orb::test

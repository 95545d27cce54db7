#include "engine/import/aseprite/aseprite.h"
#include "engine/model/placement/sprite_layout.h"
#include "engine/timeline/timeline.h"
#include "engine/xml/world_writer.h"
#include "tests/support/course.h"
#include "tests/support/pictures.h"

namespace orb::test {
namespace {

std::vector<Vec2> particlesOf(const std::vector<Puff>& puffs, double seconds) {
    std::vector<Vec2> places;
    for (const Puff& puff : puffs) {
        forEachParticle(puff, seconds,
                        [&](const Particle& particle) { places.push_back(particle.frame.origin); });
    }
    return places;
}

std::string asepriteFrame(int x, int milliseconds = 100) {
    return fmt::format(R"({{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, "duration": {}}})", x,
                       milliseconds);
}

} // namespace

TEST_CASE("A Clip shows its cells in turn, and loops or stays on the last") {
    const World world = level("", "<Sprite Name='s' Size='9 9' Frames='2 2' Playing='c'><Clip Name='c' "
                                  "Cells='3 0 1' Rate='2'/></Sprite>");
    Element sprite = named(world, "s");
    CHECK(shownRegion(sprite, {20, 20}, 0) == Region{10, 10, 10, 10});
    CHECK(shownRegion(sprite, {20, 20}, 0.5) == Region{0, 0, 10, 10});
    CHECK(shownRegion(sprite, {20, 20}, 1.5) == Region{10, 10, 10, 10});
    std::get<Clip>(sprite.attachments[0]).loops = false;
    CHECK(shownRegion(sprite, {20, 20}, 9) == Region{10, 0, 10, 10});
}

TEST_CASE("Aseprite's tags become Clips, with their directions and durations") {
    const std::string frames =
        GENERATE(fmt::format("[{}, {}, {}]", asepriteFrame(0), asepriteFrame(8), asepriteFrame(16, 300)),
                 fmt::format(R"({{"a 9": {}, "a 10": {}, "a 11": {}}})", asepriteFrame(0), asepriteFrame(8),
                             asepriteFrame(16, 300)),
                 fmt::format(R"({{"a 10.ase": {}, "a 11.ase": {}, "a 9.ase": {}}})", asepriteFrame(8),
                             asepriteFrame(16, 300), asepriteFrame(0)),
                 fmt::format(R"({{"run 2": {}, "hit 0": {}, "end": {}}})", asepriteFrame(0), asepriteFrame(8),
                             asepriteFrame(16, 300)));
    const Result<AsepriteSheet> sheet = readAseprite(
        "\xEF\xBB\xBF{\"frames\": " + frames + R"(, "meta": {"image": "C:\\art\\a.png", "frameTags": [
        {"name": "run", "from": 0, "to": 2, "direction": "pingpong"}, {"name": "hit", "from": 0, "to": 1, "direction": "reverse", "repeat": "1"}]}})",
        "here");
    REQUIRE(sheet);
    CHECK(sheet->image == "here/a.png");
    CHECK(sheet->clips.at(0) == Clip{.name = "run",
                                     .seconds = {0.1, 0.1, 0.3, 0.1},
                                     .regions = {0, 0, 8, 8, 8, 0, 8, 8, 16, 0, 8, 8, 8, 0, 8, 8}});
    CHECK(sheet->clips.at(1) == Clip{.name = "hit", .loops = false, .regions = {8, 0, 8, 8, 0, 0, 8, 8}});
}

TEST_CASE("A trimmed frame keeps its place, and a faulty sheet is refused with its place") {
    const auto read = [](const std::string& frame, const std::string& tags) {
        return readAseprite(
            fmt::format(R"({{"frames": [{}], "meta": {{"image": "a.png", "frameTags": [{}]}}}})", frame,
                        tags),
            "");
    };
    const Result<AsepriteSheet> trimmed = read(
        R"({"frame": {"x": 0, "y": 0, "w": 4, "h": 8}, "spriteSourceSize": {"x": 4, "y": 8}, "sourceSize": {"w": 16, "h": 16}})",
        "");
    CHECK(trimmed->frameSize == Vec2{16, 16});
    CHECK(trimmed->clips.at(0).trims == std::vector{0.25, 0.5, 0.5, 1.0});
    CHECK_THAT(read(asepriteFrame(-1), "").error(), Catch::Contains("frame 0"));
    CHECK_THAT(read(asepriteFrame(0), R"({"name": "run", "from": 0, "to": 5})").error(),
               Catch::Contains("run"));
    CHECK(read(asepriteFrame(0), R"({"name": "run", "from": 0.0, "to": 0.0})")->clips.at(0).frameCount() ==
          1);
    CHECK_THAT(read("{", "").error(), Catch::Contains("broken"));
}

TEST_CASE("Particles are drawn where their Emitter sends them") {
    const World world =
        level("", "<Sprite Position='300 300' Size='1 1' Color='0 0 0 0'><Emitter Name='e' Direction='0' "
                  "Spread='0' Speed='200' Variety='0' "
                  "Size='10' EndSize='10' Rate='100' EndColor='1 1 1 1' Texture=''/></Sprite>");
    const QImage picture = gamePicture(world, {}, 2);
    CHECK(picture == gamePicture(world, {}, 2));
    CHECK(lettersAlong(picture, 300, {280, 310, 490, 520}) == ".ww.");
}

TEST_CASE("Particles rewind, repeat, and leave the physics as it was") {
    const std::string wire = "<Wire When='Hit' Do='Emit'/>";
    Timeline with(level(ball("a", "Position='100 500' Velocity='90 0'",
                             wire + "<Emitter Name='e' Rate='50' Burst='20'/>"),
                        floorShape),
                  {});
    Timeline without(level(ball("a", "Position='100 500' Velocity='90 0'"), floorShape), {});
    std::vector<std::vector<Vec2>> seen;
    for (int step = 0; step < 120; ++step) {
        seen.push_back(particlesOf(with.puffs(), with.seconds()));
        with.step();
        without.step();
    }
    CHECK(named(with.world(), "a").position == named(without.world(), "a").position);
    CHECK(seen[50].size() > 40);
    for (const std::size_t step : {10U, 50U, 100U}) {
        with.seek(static_cast<std::int64_t>(step));
        CHECK(particlesOf(with.puffs(), with.seconds()) == seen[step]);
    }
    with.step();
    CHECK(particlesOf(with.puffs(), with.seconds()) == seen[101]);
}

TEST_CASE("Every attribute of every attachment is saved and read back") {
    for (const std::string_view tag : attachmentTags) {
        Attachment attachment = makeAttachment(tag);
        std::visit(
            [](auto& typed) {
                for (const auto& property : tableOf(typed)) {
                    property.set(typed, anotherValue(property, property.get(typed), Id{4000001}));
                }
            },
            attachment);
        World world = level("", "<Sprite ID='4000001' Name='s' Size='9 9'/>");
        Element sprite = named(world, "s");
        sprite.attachments = {attachment};
        world.put(sprite);
        CHECK(fieldsOf(named(worldFrom(writeWorld(world)), "s").attachments.at(0)) == fieldsOf(attachment));
    }
}

} // namespace orb::test

#include "engine/devices/speaker.h"
#include "engine/xml/world_writer.h"
#include "tests/support/course.h"

namespace orb::test {
namespace {

/// A second of a steady level.
std::shared_ptr<const Recorded> steadySound() {
    return std::make_shared<const Recorded>(2 * Mixer::rate, 10'000);
}

Recorded mixed(Mixer& mixer, double seconds) {
    Recorded samples(2 * static_cast<std::size_t>(seconds * Mixer::rate));
    mixer.mixInto(samples);
    return samples;
}

/// How often the left channel rises through zero.
int wavesIn(const Recorded& samples) {
    int count = 0;
    for (std::size_t i = 2; i < samples.size(); i += 2) {
        count += samples[i - 2] < -500 && samples[i] >= -500 ? 1 : 0;
    }
    return count;
}

} // namespace

TEST_CASE("The Mixer adds sounds at their volume and pan, and does not wrap round") {
    Mixer mixer;
    mixer.play(steadySound(), {.volume = 0.5, .pan = -1});
    Recorded samples = mixed(mixer, 0.1);
    CHECK(samples[samples.size() - 2] == Approx(5000).margin(50));
    CHECK(samples.back() == 0);
    for (int i = 0; i < 8; ++i) {
        mixer.play(steadySound(), {});
    }
    CHECK(mixed(mixer, 0.1).back() > 25'000);
}

TEST_CASE("A sound ends, sooner at a higher pitch, and a loop goes on until it is dropped") {
    Mixer mixer;
    mixer.play(steadySound(), {.pitch = 2});
    CHECK(mixed(mixer, 0.45).back() > 9000);
    CHECK(mixed(mixer, 0.1).back() == 0);
    mixer.play(steadySound(), {.loop = 1});
    CHECK(mixed(mixer, 2.5).back() > 9000);
    mixer.keepLoops({});
    CHECK(mixed(mixer, 0.2).back() == 0);
}

TEST_CASE("A wav, an ogg and an mp3 of 440 Hz each mix to that note") {
    const Assets assets{ORBSMITH_SOURCE_DIR "/tests/engine/behaviours", builtInFolder()};
    Speaker speaker;
    for (const char* file : {"note.wav", "note.ogg", "note.mp3"}) {
        CAPTURE(file);
        const std::shared_ptr<const Recorded> recorded = speaker.load(assets, file);
        REQUIRE(recorded);
        Mixer mixer;
        mixer.play(recorded, {});
        mixed(mixer, 0.2);
        CHECK(wavesIn(mixed(mixer, 0.1)) == Approx(44).margin(1));
    }
    CHECK_FALSE(speaker.load(assets, "sound_test.cpp"));
    CHECK_FALSE(speaker.load(assets, "none.wav"));
}

TEST_CASE_METHOD(Scripted, "A Material sounds at a hit, louder for a harder one, and not at rest") {
    const auto loudestAfterFall = [&](int height) {
        start(fmt::format("<Body Position='640 {}'>{}</Body>", 580 - height,
                          slab({-20, -20, 20, 20}, "Material='Wood'")),
              floorShape);
        play(3);
        double loudest = 0;
        for (const Voice& voice : runtime->takeSounds()) {
            loudest = voice.file == "sounds/wood.wav" ? std::max(loudest, voice.volume) : loudest;
        }
        play(1);
        CHECK(runtime->takeSounds().empty());
        return loudest;
    };
    CHECK(loudestAfterFall(0) == 0);
    CHECK(loudestAfterFall(30) > 0);
    CHECK(loudestAfterFall(400) > 1.5 * loudestAfterFall(30));
}

TEST_CASE_METHOD(Scripted, "A Sound fades with distance, and is heard from its side") {
    const auto heardAt = [&](int x) {
        start("",
              fmt::format(
                  "<Sprite Position='{} 360' Size='9 9'><Sound Name='s' File='sounds/engine.wav'/></Sprite>",
                  x));
        play(0.1);
        const std::vector<Voice> loops = runtime->loopingSounds();
        return loops.empty() ? Voice{.volume = 0} : loops.front();
    };
    CHECK(heardAt(640).volume == Approx(1));
    CHECK(heardAt(640).pan == Approx(0));
    CHECK(heardAt(1640).volume < 0.9);
    CHECK(heardAt(1640).pan > 0.3);
    CHECK(heardAt(0).pan < -0.3);
    CHECK(heardAt(3000).volume == 0);
}

TEST_CASE_METHOD(Course, "A run is the same whether or not anybody listens") {
    const auto outcome = [&](bool listens) {
        build(hero() + block("crate", {300, 300}, {40, 40}));
        Speaker speaker;
        runtime->send(KeyChange{"Right", true});
        runtime->send(KeyChange{"Space", true});
        while (!runtime->hasReached(2)) {
            runtime->step();
            if (listens) {
                speaker.follow(*runtime);
            }
        }
        return writeWorld(runtime->world());
    };
    CHECK(outcome(true) == outcome(false));
}

} // namespace orb::test

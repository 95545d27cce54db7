#include "editor/core/play/playtest.h"
#include "engine/xml/world_writer.h"
#include "tests/support/scripted.h"

namespace orb::test {

namespace {

constexpr double frameSeconds = 1.0 / 60;

/// Large enough for its physics to get a thread.
World crowd() {
    std::string content =
        on("OnUpdate", "if orb.keyDown('Space') then orb.find('0').Velocity = {0, -500} end") +
        on("OnUnload", "print('unloaded')");
    for (int i = 0; i < 1200; ++i) {
        content += ball(std::to_string(i),
                        fmt::format("Position='{} {}' Velocity='0 900'", i % 40 * 41, i / 40 * -41));
    }
    return level(content, "<Shape Type='Polygon' Points='-200 100, 1800 100, 1800 120, -200 120'/>");
}

/// Every step counts as slow.
struct ImpatientRun {
    ImpatientRun() { timeline.patience = std::chrono::milliseconds(0); }

    void startSlowStep() {
        while (!timeline.isMidStep()) {
            play.step();
        }
    }

    void playTo(std::int64_t step) {
        play.isPaused = false;
        while (timeline.position() < step || !timeline.isLive()) {
            play.advance(frameSeconds);
        }
    }

    void waitWhilePaused() {
        while (timeline.isMidStep()) {
            play.advance(frameSeconds);
        }
    }

    /// Whether a run that waits for each step, with the same input, stands in the same place.
    bool isAsUsual() {
        Timeline usual(world, {}, timeline.inputs());
        while (usual.position() < timeline.position()) {
            usual.step();
        }
        return writeWorld(usual.world()) == writeWorld(play.world());
    }

    World world = crowd();
    Playtest play{world, {}};
    Timeline& timeline = *play.timeline();
};

} // namespace

TEST_CASE_METHOD(ImpatientRun, "During a slow step the last one shows, and a key waits through a pause") {
    playTo(3);
    startSlowStep();
    CHECK(play.world().size() == world.size());
    CHECK(play.seconds() == timeline.recording().frames().back().seconds);
    play.setKey("Space", true);
    play.cancelCatchUp();
    CHECK(timeline.inputs().empty());

    playTo(timeline.position() + 10);
    CHECK(timeline.inputs().size() == 1);
    CHECK(isAsUsual());
}

TEST_CASE_METHOD(ImpatientRun, "A rewind during a slow step stays put, and the run goes on from there") {
    playTo(6);
    startSlowStep();
    const std::int64_t reached = timeline.position();
    play.seek(3);
    waitWhilePaused();
    CHECK(timeline.position() == 3);
    CHECK(timeline.recording().lastStep() == reached + 1);

    playTo(reached + 5);
    CHECK(isAsUsual());
}

TEST_CASE_METHOD(ImpatientRun, "A run that ends during a slow step still unloads") {
    startSlowStep();
    timeline.end();
    CHECK_FALSE(timeline.isMidStep());
    const std::vector<Message> messages = play.takeMessages();
    REQUIRE(messages.size() == 1);
    CHECK(messages.front().text == "unloaded");
}

TEST_CASE_METHOD(ImpatientRun, "A run may be dropped during a slow step") {
    startSlowStep();
    CHECK_FALSE(timeline.isLive());
}

} // namespace orb::test

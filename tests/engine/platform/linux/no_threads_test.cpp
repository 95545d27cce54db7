#include "engine/timeline/timeline.h"
#include "engine/xml/world_writer.h"
#include "tests/support/worlds.h"

#include <pthread.h>

#include <thread>

namespace orb::test {

namespace {

/// While it lives, no thread can start, since none can have its stack.
class NoThreads {
public:
    NoThreads() {
        ::pthread_getattr_default_np(&usual_);
        pthread_attr_t impossible;
        ::pthread_attr_init(&impossible);
        ::pthread_attr_setstacksize(&impossible, std::size_t{1} << 60U);
        ::pthread_setattr_default_np(&impossible);
        ::pthread_attr_destroy(&impossible);
    }

    ~NoThreads() {
        ::pthread_setattr_default_np(&usual_);
        ::pthread_attr_destroy(&usual_);
    }

    NoThreads(const NoThreads&) = delete;
    NoThreads& operator=(const NoThreads&) = delete;

private:
    pthread_attr_t usual_{};
};

} // namespace

TEST_CASE("A run with no thread to be had ends with the same bits") {
    std::string layer = R"(<Layer><WorldSpace><Body><Event Name="OnUpdate">
        self.Meta = tostring(#orb.getElements("//Body[Shape/@Type='Circle']"))</Event></Body>)";
    for (int i = 0; i < 120; ++i) {
        layer +=
            fmt::format("<Body Position='{} {}'><Shape Type='Circle' Size='9 0'/></Body>", i * 17, i % 3);
    }
    layer += "</WorldSpace></Layer>";
    const World world = worldFrom("<World>" + layer + layer + "</World>");
    const auto play = [&] {
        Timeline run(world, {});
        run.patience = std::chrono::minutes(1);
        run.largeWorld = 0;
        for (int step = 0; step < 10; ++step) {
            run.step();
        }
        return writeWorld(run.world());
    };
    const std::string withThreads = play();
    CHECK_THAT(withThreads, Catch::Contains("Meta=\"240\""));
    const NoThreads noThreads;
    REQUIRE_THROWS(std::jthread([] {}));
    CHECK(play() == withThreads);
}

} // namespace orb::test

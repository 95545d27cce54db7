// Exports streamed worlds of 100,000 and 1,000,000 Elements, and crosses each in a process of its own.

#include "engine/pack/export.h"
#include "engine/runtime/launch.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <numeric>
#include <thread>

namespace {

using Clock = std::chrono::steady_clock;

constexpr int areaSize = 3200;

/// Each Area has 1,000 Elements: 125 ledges, each with a crate on it, and 375 Sprites of scenery.
std::string worldXml(int columns, int rows) {
    std::string ground;
    std::string bodies;
    for (int area = 0; area < columns * rows; ++area) {
        for (int i = 0; i < 125; ++i) {
            const int x = area % columns * areaSize + i % 25 * 128;
            const int y = area / columns * areaSize + i / 25 * 640 + 300;
            ground += fmt::format("<Shape Type='Polygon' Position='{} {}' Points='0 0, 128 0, 128 32, 0 32' "
                                  "Material='Ground'><Sprite Clip='true'/></Shape>",
                                  x, y);
            for (int tuft = 0; tuft < 3; ++tuft) {
                ground += fmt::format("<Sprite Position='{} {}' Size='32 32'/>", x + tuft * 40, y - 100);
            }
            bodies += fmt::format("<Body Position='{} {}'><Shape Type='Polygon' Points='-16 -16, 16 -16, 16 "
                                  "16, -16 16' Material='Wood'><Sprite Clip='true'/></Shape></Body>",
                                  x + 64, y - 40);
        }
    }
    return fmt::format("<World ActionRange='2400'><Layer><WorldSpace Position='{} "
                       "{}'><StaticBody>{}</StaticBody>{}</WorldSpace></Layer></World>",
                       2.5 * areaSize, 4.4 * areaSize, ground, bodies);
}

bool exportWorld(int columns, int rows, const orb::fs::path& folder) {
    const orb::Shipment shipment{
        "Bench", {{"bench.world.xml", orb::readWorld(worldXml(columns, rows)).world.value()}}};
    return exportShipment(shipment, orb::exporterNamed("game"), {folder}).has_value();
}

/// Five Areas to the right at 960 px/s, with a pause after each step as a game would have.
bool cross(const orb::fs::path& folder) {
    const std::unique_ptr<orb::Runtime> runtime = orb::launch(folder, {}).value();
    runtime->step();
    std::vector<double> times;
    double slowestLoad = 0;
    int loads = 0;
    for (int step = 0; step < 1000; ++step) {
        const std::vector<orb::AreaKey> before = runtime->stage().loadedAreas();
        runtime->send(orb::CentreOfAction{orb::Vec2{2.5 * areaSize + 16.0 * step, 4.4 * areaSize}});
        const Clock::time_point start = Clock::now();
        runtime->step();
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        if (!std::ranges::includes(before, runtime->stage().loadedAreas())) {
            slowestLoad = std::max(slowestLoad, times.back());
            ++loads;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    fmt::print("{:.1f} MB at most; a step {:.2f} ms on average, and {:.1f} at most; the slowest of {} that "
               "load an Area {:.1f} ms\n",
               static_cast<double>(usage.ru_maxrss) / 1024,
               std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
               std::ranges::max(times), loads, slowestLoad);
    return runtime->takeMessages().empty();
}

/// So that its memory is counted alone.
bool inChild(const std::function<bool()>& work) {
    std::fflush(stdout);
    if (::fork() == 0) {
        const bool isDone = work();
        std::fflush(stdout);
        std::_Exit(isDone ? 0 : 1);
    }
    int status = 0;
    return ::wait(&status) > 0 && status == 0;
}

} // namespace

int main() {
    const orb::fs::path folder = orb::scratchNameFor(orb::fs::temp_directory_path() / "bench");
    bool isSound = true;
    for (const auto& [columns, rows] : {std::pair(10, 10), std::pair(40, 25)}) {
        fmt::print("{},000 Elements: ", columns * rows);
        isSound = isSound && inChild([&] { return exportWorld(columns, rows, folder); }) &&
                  inChild([&] { return cross(folder); });
    }
    std::error_code ignored;
    orb::fs::remove_all(folder, ignored);
    return isSound ? 0 : 1;
}

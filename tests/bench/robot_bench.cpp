#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "engine/robot/explorer.h"
#include "tests/support/generated_levels.h"

#include <fmt/ranges.h>

// Times the robot on the samples, and counts the generated levels that it beats. An argument picks rows by
// their start.
namespace orb {

namespace {

robot::Report explore(const World& world, const fs::path& file, const std::string& goal, unsigned seed,
                      double seconds) {
    robot::Explorer explorer(
        {world}, {{rootFolderOf(file), builtInFolder()}, file.string()},
        {.aim = {goal}, .seed = seed, .threads = 2, .seconds = seconds, .tidyingSeconds = 0});
    explorer.run();
    return explorer.report();
}

void timeSample(const std::string& title, const std::string& sample, const std::string& goal) {
    const fs::path file = startWorldOf(builtInFolder() / "samples" / sample).value();
    const World world = *loadWorld(file).world;
    std::vector<double> times;
    for (unsigned seed = 1; seed <= 10; ++seed) {
        const robot::Report report = explore(world, file, goal, seed, 90);
        times.push_back(report.way ? report.secondsToFind : infinity);
    }
    std::ranges::sort(times);
    fmt::print("{}: median {:.1f} s, of {:.1f}\n", title, (times[4] + times[5]) / 2, fmt::join(times, " "));
}

void countGenerated(const std::string& title, bool isBeatable) {
    std::vector<double> times;
    for (unsigned seed = 1; seed <= 20; ++seed) {
        const World world =
            *readWorldIn({{}, builtInFolder()}, test::LevelMaker(seed, isBeatable).xml()).world;
        const robot::Report report = explore(world, "generated.world.xml", "", seed, isBeatable ? 60 : 5);
        times.push_back(report.way ? report.secondsToFind : infinity);
    }
    fmt::print("{}: a way in {} of 20, after {:.1f}\n", title, 20 - std::ranges::count(times, infinity),
               fmt::join(times, " "));
}

} // namespace

} // namespace orb

int main(int count, char** words) {
    const auto isWanted = [&](std::string_view title) { return count < 2 || title.starts_with(words[1]); };
    for (const auto& [title, sample, goal] : {std::array{"Platformer, first world", "platformer", "Goal"},
                                              std::array{"Platformer, both worlds", "platformer", ""},
                                              std::array{"Hill Climb", "hill-climb", "Over the hills!"},
                                              std::array{"Slingshot", "slingshot", "All down!"}}) {
        if (isWanted(title)) {
            orb::timeSample(title, sample, goal);
        }
    }
    for (const auto& [title, isBeatable] :
         {std::pair("Levels that can be beaten", true), std::pair("Levels that cannot", false)}) {
        if (isWanted(title)) {
            orb::countGenerated(title, isBeatable);
        }
    }
}

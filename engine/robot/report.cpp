#include "engine/robot/report.h"

#include "engine/timeline/test_script.h"

#include <fmt/ranges.h>

namespace orb::robot {
namespace {

constexpr std::string_view holding = R"(
local held = {}

-- Holds just these keys for some steps.
local function hold(steps, ...)
  local wanted = {}
  for _, key in ipairs({...}) do wanted[key] = true end
  for _, key in ipairs(held) do if not wanted[key] then orb.releaseKey(key) end end
  held = {...}
  for _, key in ipairs(held) do orb.pressKey(key) end
  for _ = 1, steps do orb.pause(0) end
end
)";

constexpr std::string_view reaching = R"(
local function expectToReach(id, bodyId, name)
  local goal = assert(orb.get(id), name .. " is not there"):bounds()
  local body = assert(orb.get(bodyId), "the player is gone")
  local box = body:bounds()
  local gap = math.max(box.left - goal.right, goal.left - box.right, box.top - goal.bottom, goal.top - box.bottom)
  if gap > 8 + body.Velocity:length() / 20 then error(("it ended %.0f px from %s"):format(gap, name), 2) end
  orb.pause(0.1)
end
)";

constexpr std::string_view reading = R"(
local function expectText(id, text)
  orb.pause(0)
  if assert(orb.get(id), "the Sprite is not there").Text ~= text then error(("nothing says %q"):format(text), 2) end
end
)";

} // namespace

std::string verdictOf(const Report& report) {
    if (report.way) {
        return fmt::format("Found a way to {} that takes {:.1f} s", inQuotes(report.goal), report.waySeconds);
    }
    const std::string effort =
        fmt::format("{}, which are {:.0f} minutes of play",
                    counted(static_cast<std::size_t>(report.attempts), "attempt"), report.playedSeconds / 60);
    if (report.goal.empty()) {
        return "There is no goal to look for. It made " + effort;
    }
    const std::string nearest =
        report.leastGap == infinity
            ? ""
            : fmt::format(". It came within {:.0f} px, at {:.0f} {:.0f} in {}", report.leastGap,
                          report.nearestPoint.x, report.nearestPoint.y,
                          fs::path(report.furthestWorld).filename().string());
    return fmt::format("Found no way to {} in {}{}", inQuotes(report.goal), effort, nearest);
}

std::string newsOfBrokenWays(const Report& report) {
    std::map<std::string, int> counts;
    for (const std::string& title : report.brokenWays) {
        ++counts[title];
    }
    std::vector<std::string> names;
    names.reserve(counts.size());
    for (const auto& [title, count] : counts) {
        names.push_back(inQuotes(title) + (count > 1 ? fmt::format(" ({})", count) : ""));
    }
    const bool areSeveral = report.brokenWays.size() > 1;
    const bool hasNewWay = report.way && counts.contains(report.goal);
    return fmt::format("The known {} to {} no longer {}{}", areSeveral ? "ways" : "way",
                       fmt::join(names, ", "), areSeveral ? "work" : "works",
                       hasNewWay ? ", but there is another way to " + inQuotes(report.goal) : "");
}

std::string testScriptOf(const Report& report, const std::string& world, const std::string& script) {
    const auto [target, body] = report.success;
    std::string moves;
    for (const Move& move : *report.way) {
        moves += move.mouse ? fmt::format("orb.moveMouse({}, {}) ", move.mouse->x, move.mouse->y) : "";
        moves += fmt::format("hold({}", move.steps);
        for (std::size_t i = 0; i < report.keys.size(); ++i) {
            moves += (move.keys >> i & 1U) != 0 ? ", " + luaString(report.keys[i]) : "";
        }
        moves += ")\n";
    }
    const std::string check =
        body == Id::None
            ? fmt::format("expectText({}, {})", toInt(target), luaString(report.goal))
            : fmt::format("expectToReach({}, {}, {})", toInt(target), toInt(body), luaString(report.goal));
    return fmt::format(
        "-- A way to {} that the robot found. It fails if the same input no longer gets there.\n"
        "-- orbsmith simulate {} --seconds {} --script {}\n{}{}\nhold({})\n{}{}\norb.quit()\n",
        luaString(report.goal), luaString(world), std::lround(report.waySeconds) + 2, luaString(script),
        holding, body == Id::None ? reading : reaching, idleSteps - 1, moves, check);
}

} // namespace orb::robot

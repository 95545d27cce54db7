// Times an hour of a game that spawns and releases all the time, against its first six minutes.
#include "engine/timeline/timeline.h"
#include "engine/xml/world_reader.h"

#include <sys/resource.h>

#include <chrono>

namespace orb {

namespace {

constexpr std::string_view prefab = R"(<Prefab>
  <Constraint Type="Rope" A="A" B="B"/>
  <Fracture Body="A" Toughness="1000000"><Piece Body="P"/></Fracture>
  <Body Name="A"><Event Name="OnLoad">while true do orb.pause(0.1) end</Event><Shape Type="Circle" Size="5 0"/></Body>
  <Body Name="B" Position="30 0"><Shape Type="Circle" Size="5 0"/></Body>
  <Body Name="P"><Shape Type="Circle" Size="5 0"/></Body>
</Prefab>)";

/// Each tenth of a second spawns one prefab and three plain Bodies, and releases those of half a second ago.
constexpr std::string_view world = R"(<World><Layer><WorldSpace><Event Name="OnUpdate">
  live, step = live or {}, (step or 0) + 1
  if step % 6 > 0 then return end
  local place = step // 6 % 5 + 1
  for _, body in ipairs(live[place] or {}) do body:release() end
  local parts = self:spawn("pair.prefab.xml", {place * 100, 0})
  live[place] = {parts[1], parts[2]}
  for i = 1, 3 do
    local body = self:create("Body", {Position = {place * 100, -100 * i}})
    body:create("Shape", {Type = "Circle", Size = {5, 0}})
    table.insert(live[place], body)
  end
</Event></WorldSpace></Layer></World>)";

void play(const char* title, const std::function<void()>& step) {
    constexpr int sixMinutes = 6 * 60 * 60;
    const auto start = std::chrono::steady_clock::now();
    const auto playOn = [&](int steps) {
        for (int i = 0; i < steps; ++i) {
            step();
        }
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return std::pair(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                         usage.ru_maxrss >> 10);
    };
    const auto [firstSeconds, firstMegabytes] = playOn(sixMinutes);
    const auto [seconds, megabytes] = playOn(9 * sixMinutes);
    fmt::print("{}: six minutes take {:.2f} s and {} MB; an hour takes {:.2f} s and {} MB, {:.1f}×\n", title,
               firstSeconds, firstMegabytes, seconds, megabytes, seconds / firstSeconds);
}

} // namespace

} // namespace orb

int main() {
    using namespace orb;
    const fs::path folder = scratchNameFor(fs::temp_directory_path() / "spawning");
    fs::create_directory(folder);
    bool isSound = writeFile(folder / "pair.prefab.xml", prefab, Replacing::nothing()).has_value();
    const World level = readWorld(std::string(world)).world.value();
    const ScriptSetup setup{{folder, {}}};
    {
        Runtime runtime(level, setup);
        play("Spawning and releasing", [&] { runtime.step(); });
        isSound = isSound && runtime.takeMessages().empty();
    }
    Timeline timeline(level, setup);
    play("The same, recorded", [&] { timeline.step(); });
    fs::remove_all(folder);
    return isSound ? 0 : 1;
}

// Times lookups and queries from Lua in a world of 100,000 Elements.
#include "engine/runtime/runtime.h"
#include "engine/xml/world_reader.h"

#include <fmt/format.h>

namespace {

orb::World crowdedWorld() {
    std::string xml = "<World><Layer><WorldSpace><StaticBody/>";
    for (int i = 0; i < 50'000; ++i) {
        xml += fmt::format("<Body Name='b{}' Position='{} {}'><Shape Type='Circle' Size='9 0'/></Body>", i,
                           i % 250 * 30, i / 250 * 30);
    }
    return orb::readWorld(xml + "</WorldSpace></Layer></World>").world.value();
}

} // namespace

int main() {
    orb::Runtime runtime(crowdedWorld());
    const char* finds = "for i = 1, 1000 do assert(orb.find('b' .. i * 49)) end";
    for (const auto& [title, code] : std::initializer_list<std::pair<const char*, const char*>>{
             {"1,000 finds, the first time", finds},
             {"1,000 finds, again", finds},
             {"the first query", "assert(#orb.getElements('/World/Layer') >= 0)"},
             {"a change, and a query from that Body",
              "local b = orb.find('b7') b.Mass = 2 assert(#b:getElements('self::*[@Mass=2]') == 1)"},
             {"a change, and a query of all Bodies",
              "orb.find('b8').Mass = 2 assert(#orb.getElements('//Body[@Mass=2]') == 2)"}}) {
        const auto start = std::chrono::steady_clock::now();
        runtime.send(orb::Evaluate{code, {}});
        fmt::print(
            "{}: {:.2f} ms\n", title,
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        for (const orb::Message& message : runtime.takeMessages()) {
            if (message.isError) {
                fmt::print(stderr, "{}\n", describe(message));
                return 1;
            }
        }
    }
}

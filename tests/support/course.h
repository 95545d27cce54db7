#pragma once

#include "tests/support/scripted.h"

namespace orb::test {

/// A static box between two corners.
inline std::string slab(const Rect& box, const std::string& attributes = {},
                        const std::string& content = {}) {
    return fmt::format("<Shape Type='Polygon' Points='{0} {1}, {2} {1}, {2} {3}, {0} {3}' {4}>{5}</Shape>",
                       box.left, box.top, box.right, box.bottom, attributes, content);
}

/// A Body with a box of that size.
inline std::string block(const std::string& name, Vec2 centre, Vec2 size, const std::string& content = {},
                         const std::string& attributes = {}) {
    return fmt::format("<Body Name='{}' Position='{} {}' {}>{}{}</Body>", name, centre.x, centre.y,
                       attributes, content, slab(Rect::centred({}, size), "Elasticity='0' Friction='0.6'"));
}

inline std::string behaviour(const std::string& type, const std::string& parameters = {}) {
    return fmt::format("<Behaviour Type='{}' {}/>", type, parameters);
}

/// A Character of 24 by 40 px, with its feet at `feet`.
inline std::string hero(const std::string& parameters = {}, Vec2 feet = {100, 600}) {
    return block("hero", feet - Vec2{0, 21}, {24, 40}, behaviour("Character", parameters));
}

/// A level under a gravity of 1,500.
struct Course : Scripted {
    void build(const std::string& content, const std::string& ground = floorShape) {
        std::string xml = levelXml(content, ground);
        start(xml.insert(xml.find("<Layer"), "<Physics Gravity='0 1500'/>"));
    }

    /// Returns what went wrong, or nothing. The script starts after half a second, and has `hero`, `near`,
    /// `hold`, which holds a key for a time, and `watch`, which calls a function at each step for a time.
    std::string faultsOf(const std::string& lua) {
        const std::string heard = runTest(R"(hero = orb.find('hero')
            function near(a, b, margin) assert(math.abs(a - b) <= margin, a .. ' is not ' .. b) end
            function hold(key, seconds) orb.pressKey(key) orb.pause(seconds) orb.releaseKey(key) end
            function watch(seconds, look) for _ = 1, seconds * 60 do orb.pause(0) look() end end
            orb.pause(0.5) )" + lua + " print('done')");
        return heard == "done" ? "" : heard.empty() ? "it did not finish" : heard;
    }
};

} // namespace orb::test

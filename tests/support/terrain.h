#pragma once

#include "engine/model/values/value_text.h"
#include "tests/support/scripted.h"

/// Boxes and scripted runs, for tests of what a designer expects of the physics.
namespace orb::test {

inline std::string slab(double left, double top, double right, double bottom,
                        const std::string& attributes = {}) {
    return fmt::format("<Shape Type='Polygon' Points='{0} {1}, {2} {1}, {2} {3}, {0} {3}' {4}/>", left, top,
                       right, bottom, attributes);
}

inline std::string square(const std::string& name, const std::string& attributes, double side,
                          const std::string& onShape = "Material='Wood'") {
    return fmt::format("<Body Name='{}' {}>{}</Body>", name, attributes,
                       slab(-side / 2, -side / 2, side / 2, side / 2, onShape));
}

/// What a test script prints. Each Element that has a Name of one word is a global.
inline std::string printedBy(const std::string& code, const std::string& content,
                             const std::string& ground = {}, const std::string& space = {}) {
    Scripted run;
    run.start(content, ground, space);
    run.runtime->startTest(
        "test.lua",
        "space = orb.getElements('//WorldSpace')[1] "
        "for _, each in ipairs(orb.getElements('//*[@Name!=\"\"]')) do _G[each.Name] = each end " +
            code + "\norb.quit()");
    while (!run.runtime->hasQuit() && run.runtime->seconds() < 400) {
        run.runtime->step();
    }
    return run.said();
}

/// The same for a script that prints one number.
inline double numberFrom(const std::string& code, const std::string& content, const std::string& ground = {},
                         const std::string& space = {}) {
    const std::string said = printedBy(code, content, ground, space);
    INFO(said);
    return parseNumber(said).value();
}

} // namespace orb::test

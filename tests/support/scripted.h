#pragma once

#include "engine/platform/process.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/project.h"
#include "engine/runtime/runtime.h"
#include "tests/support/worlds.h"

namespace orb::test {

/// An Event, as XML.
inline std::string on(const std::string& event, const std::string& code) {
    return fmt::format("<Event Name='{}'><![CDATA[{}]]></Event>", event, code);
}

inline const std::string floorShape =
    "<Shape Name='floor' Type='Polygon' Points='0 600, 2000 600, 2000 700, 0 700' Material='Ground'/>";

/// A Body with a disc of radius 20, named "<name> disc", that does not bounce.
inline std::string ball(const std::string& name, const std::string& attributes,
                        const std::string& onBody = {}, const std::string& onShape = {}) {
    return fmt::format("<Body Name='{0}' {1}>{2}<Shape Name='{0} disc' Type='Circle' Size='20 0' "
                       "Elasticity='0' Friction='1'>{3}</Shape></Body>",
                       name, attributes, onBody, onShape);
}

/// A run in a project of its own.
struct Scripted {
    void start(const std::string& xml) {
        folder.write("project.xml", "<Project/>");
        World world = worldFrom(xml);
        world.settings.behaviours = behavioursIn({folder / "", builtInFolder()});
        runtime.emplace(world, ScriptSetup{{folder / "", builtInFolder()}, "a.world.xml", timePerStep});
    }

    void start(const std::string& content, const std::string& ground, const std::string& space = {}) {
        start(levelXml(content, ground, space));
    }

    /// What has been printed, and errors, with " | " between them.
    std::string said() {
        std::string all;
        for (const Message& message : runtime->takeMessages()) {
            all += (all.empty() ? "" : " | ") + describe(message);
        }
        return all;
    }

    std::string play(double seconds) {
        for (std::int64_t step = runtime->stepsIn(seconds); step > 0; --step) {
            runtime->step();
        }
        return said();
    }

    /// Runs a test script for as long as it takes, up to ten seconds.
    std::string runTest(const std::string& code) {
        runtime->startTest("test.lua",
                           "space = orb.getElements('//WorldSpace')[1] " + code + "\nfinished = true");
        runtime->startTest("end.lua", "repeat orb.pause(0) until finished or orb.time() > 10 orb.quit()");
        while (!runtime->hasQuit()) {
            runtime->step();
        }
        runtime->finishTest();
        return said();
    }

    Scratch folder;
    std::chrono::milliseconds timePerStep{20'000};
    std::optional<Runtime> runtime;
};

} // namespace orb::test

#include "app/console.h"
#include "engine/project/area_files.h"
#include "engine/runtime/simulate.h"
#include "engine/xml/world_writer.h"

namespace orb {

ExitStatus runSimulate(const Arguments& arguments) {
    const NamedWorld named = readAndCheck(arguments.file, Areas::Left);
    printProblems(named);
    if (hasErrors(named.problems)) {
        return Failed;
    }
    const Result<std::string> test = arguments.script.empty() ? "" : readFile(arguments.script);
    if (!test) {
        return fail(arguments.script, test.error());
    }
    Runtime runtime(levelOf(named, named.assets.root), {named.assets, named.name});
    if (!arguments.script.empty()) {
        runtime.startTest(arguments.script, *test);
    }
    if (!playShowingProgress(runtime, arguments.seconds)) {
        return Failed;
    }
    if (!arguments.script.empty()) {
        runtime.finishTest();
    }
    Result<World> world =
        arguments.output.empty() && !arguments.hash ? World() : runtime.stage().wholeWorld();
    if (!world) {
        return fail(named.name, world.error());
    }
    runtime.end();
    if (!printMessages(runtime)) {
        return Failed;
    }
    if (arguments.hash && deliver({}, fmt::format("hash {}\n", hashOf(*world))) != Done) {
        return Failed;
    }
    if (arguments.output.empty()) {
        return Done;
    }
    if (arguments.output != "-") {
        const Assets there{rootFolderOf(arguments.output), named.assets.builtIn};
        mapPaths(*world, rebasing(named.assets, there));
    }
    return deliver(arguments.output, writeWorld(*world));
}

} // namespace orb

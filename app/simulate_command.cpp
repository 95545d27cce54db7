#include "app/console.h"
#include "engine/runtime/runtime.h"
#include "engine/xml/world_writer.h"

namespace orb {

ExitStatus runSimulate(const Arguments& arguments) {
    const NamedWorld named = readAndCheck(arguments.file);
    printProblems(named);
    if (hasErrors(named.problems)) {
        return Failed;
    }
    Runtime runtime(*named.world);
    playFor(runtime, arguments.seconds);
    if (arguments.output.empty()) {
        return Done;
    }
    World world = runtime.world();
    if (arguments.output != "-") {
        const Assets there{rootFolderOf(arguments.output), named.assets.builtIn};
        mapPaths(world, rebasing(named.assets, there));
    }
    return deliver(arguments.output, writeWorld(world));
}

} // namespace orb

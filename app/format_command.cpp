#include "app/console.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"

namespace orb {

ExitStatus runFormat(const Arguments& arguments) {
    const NamedWorld named = readNamed(arguments.file);
    printProblems(named);
    if (!named.world) {
        return Failed;
    }
    const World& world = *named.world;
    return deliver(arguments.output, arguments.file.ends_with(layerSuffix)
                                         ? writeLayerFile(world, world.settings.layers.front())
                                         : writeWorld(world));
}

} // namespace orb

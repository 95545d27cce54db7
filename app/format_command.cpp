#include "app/console.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"

#include <cstdlib>

namespace orb {

ExitStatus runFormat(const Arguments& arguments) {
    const bool isInPlace =
        !arguments.output.empty() && resolved(arguments.output) == resolved(arguments.file);
    const Replacing replacing =
        isInPlace ? Replacing::only(fingerprintOnDisk(arguments.file)) : Replacing::anything();
    const NamedWorld named = readNamed(arguments.file);
    printProblems(named);
    if (!named.world) {
        return Failed;
    }
    const World& world = *named.world;
    const std::string xml = arguments.file.ends_with(layerSuffix)
                                ? writeLayerFile(world, world.settings.layers.front())
                                : writeWorld(world);
    // A return would free the world piece by piece, which for a large one adds a tenth to the time.
    std::exit(deliver(arguments.output, xml, replacing));
}

} // namespace orb

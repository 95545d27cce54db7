#include "app/console.h"
#include "engine/xml/world_writer.h"

namespace orb {

ExitStatus runFormat(const Arguments& arguments) {
    const NamedWorld named = readNamed(arguments.file);
    printProblems(named);
    return named.world ? deliver(arguments.output, writeWorld(*named.world)) : Failed;
}

} // namespace orb

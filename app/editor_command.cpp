#include "app/command.h"
#include "editor/ui/application.h"
#include "engine/platform/process.h"

namespace orb {

ExitStatus runEditor(const Arguments& arguments) {
    detachFromTerminal();
    return runApplication({arguments.files.begin(), arguments.files.end()}, ORBSMITH_VERSION) == 0 ? Done
                                                                                                   : Failed;
}

} // namespace orb

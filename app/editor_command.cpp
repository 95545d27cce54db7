#include "app/command.h"
#include "editor/ui/application.h"

namespace orb {

ExitStatus runEditor(const Arguments& arguments) {
    return runApplication({arguments.files.begin(), arguments.files.end()}, ORBSMITH_VERSION) == 0 ? Done
                                                                                                   : Failed;
}

} // namespace orb

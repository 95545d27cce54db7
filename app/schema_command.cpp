#include "app/console.h"
#include "engine/platform/process.h"
#include "engine/project/behaviour_files.h"
#include "engine/script/api.h"
#include "engine/xml/reference_page.h"
#include "engine/xml/schema.h"

namespace orb {

ExitStatus runSchema(const Arguments& arguments) {
    if (arguments.lua) {
        return deliver(arguments.output, arguments.markdown ? apiReferencePage() : apiDefinitions());
    }
    return deliver(arguments.output,
                   arguments.markdown ? referencePage(*behavioursIn({{}, builtInFolder()})) : worldSchema());
}

} // namespace orb

#include "app/console.h"
#include "engine/xml/reference_page.h"
#include "engine/xml/schema.h"

namespace orb {

ExitStatus runSchema(const Arguments& arguments) {
    return deliver(arguments.output, arguments.markdown ? referencePage() : worldSchema());
}

} // namespace orb

#include "app/console.h"

namespace orb {

ExitStatus runEditor(const Arguments& arguments) {
    return fail(arguments.file, "the editor is not built");
}

} // namespace orb

#include "app/console.h"
#include "engine/import/import.h"
#include "engine/platform/process.h"
#include "engine/xml/world_writer.h"

#include <iostream>

namespace orb {

ExitStatus runImport(const Arguments& arguments) {
    if (resolved(arguments.output) == resolved(arguments.file)) {
        return fail(arguments.output, "the output would replace the file that is being imported");
    }
    const Result<Imported> imported =
        importFile(arguments.file, {rootFolderOf(arguments.output), builtInFolder()});
    if (!imported) {
        return fail(arguments.file, imported.error());
    }
    for (const std::string& line : imported->leftOut) {
        std::cerr << arguments.file << ": warning: left out " << line << '\n';
    }
    const std::string bytes = writeWorld(imported->world);
    return bytes.size() > largestFile ? fail(arguments.file, "the world would be too large to open")
                                      : deliver(arguments.output, bytes);
}

} // namespace orb

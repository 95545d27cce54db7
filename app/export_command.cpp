#include "app/console.h"
#include "engine/pack/export.h"

namespace orb {

ExitStatus runExport(const Arguments& arguments) {
    NamedWorld start = readAndCheck(arguments.file);
    printProblems(start);
    if (!start.world) {
        return Failed;
    }
    bool isSound = !hasErrors(start.problems);
    Shipment shipment = shipmentOf(std::move(*start.world), start.name, start.assets);
    const fs::path folder = projectFolderOf(arguments.file);
    for (const fs::path& file : folder.empty() ? std::vector<fs::path>() : worldsIn(folder)) {
        if (resolved(file) == resolved(start.name)) {
            continue;
        }
        NamedWorld other = readAndCheck(file.string());
        printProblems(other);
        isSound = isSound && !hasErrors(other.problems);
        if (isSound) {
            shipment.worlds.push_back({file.lexically_relative(folder), std::move(*other.world)});
        }
    }
    if (!isSound) {
        return fail(arguments.output, "nothing was exported, because of the errors above");
    }
    const Result<> exported = exportGame(shipment, arguments.output);
    return exported ? Done : fail(arguments.output, exported.error());
}

} // namespace orb

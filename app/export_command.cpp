#include "app/console.h"
#include "engine/base/progress.h"
#include "engine/pack/export.h"
#include "engine/platform/process.h"

#include <csignal>

namespace orb {

namespace {

volatile std::sig_atomic_t isInterrupted = 0;

/// Makes Ctrl+C cancel the export, so that no half-built folder is left behind.
void cancelOnInterrupt() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int /*signal*/) { isInterrupted = 1; });
    }
}

const Exporter& exporterFor(const Arguments& arguments) {
    if (!arguments.target.empty()) {
        return exporterNamed(arguments.target);
    }
    return exporterNamed(!arguments.flat ? "game" : arguments.metres ? "metres" : "flat");
}

} // namespace

ExitStatus runExport(const Arguments& arguments) {
    if (arguments.zip && !exporterFor(arguments).isStandalone()) {
        return fail(arguments.output, "nothing was exported: --zip is only for web, windows and linux");
    }
    ProgressLine line;
    const ProgressListener listener([&](const Progress& progress) {
        line.show(progress.doing, progress.done);
        return isInterrupted == 0;
    });
    const fs::path folder = projectFolderOf(arguments.file);
    const Assets assets{folder.empty() ? rootFolderOf(arguments.file) : resolved(folder), builtInFolder()};
    const auto read = [](const fs::path& file) -> Reading { return readAndCheck(file.string()); };
    const Gathering gathering = gatherShipment(arguments.file, assets, read);
    line.clear();
    for (const auto& [file, problems] : gathering.problems) {
        printProblems({{.problems = problems}, file.string()});
    }
    cancelOnInterrupt();
    const Result<Summary> summary = gathering.shipment.and_then([&](const Shipment& shipment) {
        return exportShipment(shipment, exporterFor(arguments),
                              {arguments.output, arguments.zip, arguments.json});
    });
    line.clear();
    if (!summary) {
        return fail(arguments.output, "nothing was exported: " + summary.error());
    }
    printProblems({{.problems = warningsOf(*summary)}, arguments.file});
    const std::string duties = dutiesOf(*summary);
    return deliver({}, fmt::format("Exported {} to {}\n{}{}", describe(*summary), arguments.output, duties,
                                   duties.empty() ? "" : "\n"));
}

} // namespace orb

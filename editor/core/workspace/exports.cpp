#include "editor/core/workspace/exports.h"

#include "engine/check/check.h"
#include "engine/project/project.h"

namespace orb {

namespace {

/// `open` has the worlds that stand in for their files, by their resolved paths.
ExportOutcome exportWorlds(const ExportChoice& choice, const fs::path& source, const Assets& assets,
                           const std::map<fs::path, World>& open) {
    const auto read = [&](const fs::path& file) {
        const auto found = open.find(resolved(file));
        Reading reading = found != open.end() ? Reading{found->second} : loadWorld(file);
        if (reading.world) {
            reading.problems = checkWorld(*reading.world, assets);
        }
        return reading;
    };
    Gathering gathering = gatherShipment(source, assets, read);
    Result<Summary> summary = gathering.shipment.and_then([&](const Shipment& shipment) {
        return exportShipment(shipment, *choice.exporter,
                              {choice.folder, choice.zips && choice.exporter->isStandalone(), choice.isJson});
    });
    return {choice, std::move(summary), std::move(gathering.problems)};
}

} // namespace

Pending<Result<Summary>> Exports::run(const ExportChoice& choice) {
    tabs_.quietCurrent();
    OpenWorld& from = tabs_.current();
    return jobs_.turn().then(from.document, [this, &from, choice] {
        std::map<fs::path, World> open;
        for (const auto& world : tabs_.all()) {
            if (!world->file().empty()) {
                open.insert_or_assign(resolved(world->file()), world->document.world());
            }
        }
        open.insert_or_assign(resolved(from.exportedFile()), from.document.world());
        const fs::path source =
            choice.isWholeProject && from.isSavedInProject() ? from.assets().root : from.exportedFile();
        return jobs_
            .run("Export", [=, assets = from.assets()] { return exportWorlds(choice, source, assets, open); })
            .then(from.document, [this, &from](const std::optional<ExportOutcome>& outcome) {
                if (outcome) {
                    report(from, *outcome);
                }
                return outcome ? outcome->summary : orCancelled<Summary>({});
            });
    });
}

void Exports::report(OpenWorld& from, const ExportOutcome& outcome) {
    std::vector<RefusedFile> refused;
    bool needsALook = false;
    for (const auto& [file, problems] : outcome.problems) {
        needsALook = needsALook || hasErrors(problems);
        if (resolved(file) == resolved(from.exportedFile())) {
            from.problems = problems;
        } else if (hasErrors(problems)) {
            refused.push_back({from.assets().pathTo(file), problems, "was not exported"});
        } else if (!problems.empty()) {
            refused.push_back({from.assets().pathTo(file), problems, "has warnings", true});
        }
    }
    if (outcome.summary) {
        if (Problems warnings = warningsOf(*outcome.summary); !warnings.empty()) {
            refused.push_back({outcome.choice.folder.filename().string(), std::move(warnings),
                               "was exported, with warnings", true});
            needsALook = true;
        }
        for (const auto& world : tabs_.all()) {
            const bool wasInIt = outcome.choice.isWholeProject && world->isSavedInProject() &&
                                 world->assets() == from.assets();
            if (wasInIt || world.get() == &from) {
                world->lastExport = outcome.choice;
            }
        }
    }
    problems_.setRefused(std::move(refused), needsALook);
    emit exported(outcome);
    emit notice(outcome.summary ? "Exported to " + outcome.choice.folder.string()
                                : "Not exported: " + outcome.summary.error());
}

} // namespace orb

#include "editor/core/workspace/export_job.h"

#include "editor/core/workspace/open_world.h"
#include "engine/check/check.h"
#include "engine/project/project.h"

namespace orb {

ExportJob::ExportJob(const OpenWorld& current, const std::vector<std::unique_ptr<OpenWorld>>& open,
                     ExportChoice choice)
    : choice_(std::move(choice)), assets_(current.assets()),
      source_(choice_.isWholeProject && current.isInProject() ? assets_.root : current.exportedFile()) {
    for (const auto& world : open) {
        if (!world->file().empty()) {
            open_.insert_or_assign(resolved(world->file()), world->document.world());
        }
    }
    open_.insert_or_assign(resolved(current.exportedFile()), current.document.world());
}

ExportOutcome ExportJob::run(const Progress& progress) const {
    const auto read = [&](const fs::path& file) {
        const auto found = open_.find(resolved(file));
        Reading reading = found != open_.end() ? Reading{found->second} : loadWorld(file);
        if (reading.world) {
            reading.problems = checkWorld(*reading.world, assets_);
        }
        return reading;
    };
    Gathering gathering = gatherShipment(source_, assets_, read, partOf(progress, 0, 0.3));
    Result<Summary> summary = gathering.shipment.and_then([&](const Shipment& shipment) {
        return exportShipment(shipment, choice_.form, choice_.folder, partOf(progress, 0.3, 1));
    });
    return {choice_, std::move(summary), std::move(gathering.problems)};
}

} // namespace orb

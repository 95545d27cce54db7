#include "engine/pack/export.h"

#include "engine/base/progress.h"
#include "engine/model/values/text.h"
#include "engine/project/project.h"

#include <fmt/ranges.h>

namespace orb {

fs::path withoutSuffix(const fs::path& world) {
    const std::string path = world.generic_string();
    return path.ends_with(worldSuffix) ? fs::path(path.substr(0, path.size() - worldSuffix.size()))
                                       : fs::path(world).replace_extension();
}

std::string describe(const Summary& summary) {
    std::string text = counted(summary.worlds, "world");
    if (summary.areas > 0) {
        text += (summary.assets > 0 ? ", " : " and ") + counted(summary.areas, "Area");
    }
    if (summary.assets > 0) {
        text += " and " + counted(summary.assets, "asset");
    }
    const double kilobytes = static_cast<double>(summary.bytes) / 1000;
    return text + (kilobytes < 1000 ? fmt::format(" ({:.0f} kB)", std::ceil(kilobytes))
                                    : fmt::format(" ({:.1f} MB)", kilobytes / 1000));
}

std::string dutiesOf(const Summary& summary) {
    return summary.duties.empty()
               ? ""
               : fmt::format("Your game's own code must take care of {}.", fmt::join(summary.duties, ", "));
}

Problems warningsOf(const Summary& summary) {
    Problems warnings;
    for (const std::string& file : summary.outsiders) {
        warnings.push_back(
            {.severity = Severity::Warning,
             .message = "shipped from outside the project: " + file + ". Check that you may share it"});
    }
    for (const std::string& line : summary.leftOut) {
        warnings.push_back({.severity = Severity::Warning, .message = "not shipped: " + line});
    }
    return warnings;
}

const Exporter& exporterNamed(std::string_view name) {
    const auto found = std::ranges::find(exporters, name, &Exporter::name);
    ORB_EXPECT(found != exporters.end());
    return *found;
}

Result<Summary> exportShipment(const Shipment& shipment, const Exporter& exporter,
                               const Destination& destination) {
    try {
        return exporter.write(shipment, {resolved(destination.folder), destination.zips, destination.isJson});
    } catch (const Cancelled& cancelled) {
        return failure("{}", cancelled.what());
    }
}

} // namespace orb

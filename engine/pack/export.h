#pragma once

#include "engine/pack/shipment.h"

namespace orb {

/// What an export wrote.
struct Summary {
    std::size_t worlds = 0;
    std::size_t areas = 0;
    std::size_t assets = 0;
    std::size_t bytes = 0;
    std::vector<std::string> outsiders; ///< The shipped files that come from outside the project.
    std::vector<std::string> leftOut;   ///< Each file that is named but not shipped, with the reason.
};

/// Formats a summary, as in "2 worlds, 40 Areas and 1 asset (1.2 MB)".
std::string describe(const Summary& summary);

/// Returns what the author should know about an export, as warnings about the project.
Problems warningsOf(const Summary& summary);

/// "worlds/cave.world.xml" gives "worlds/cave".
fs::path withoutSuffix(const fs::path& world);

/// One form in which worlds can be shipped.
struct Exporter {
    std::string_view name;
    Result<Summary> (*write)(const Shipment& shipment, const fs::path& folder);
    std::string_view commandId; ///< The ID of the exporter's command in the File menu.
    std::string_view menuText;
    std::string_view help;
    std::string_view folderQuestion; ///< The title of the dialog that asks for the target folder.
    std::string_view folderSuffix;   ///< Ends the name that the dialog suggests.
    bool isPlayable = false;         ///< Whether `orbsmith-player` opens the result.
};

Result<Summary> exportGame(const Shipment& shipment, const fs::path& folder);
Result<Summary> exportFlatInPixels(const Shipment& shipment, const fs::path& folder);
Result<Summary> exportFlatInMetres(const Shipment& shipment, const fs::path& folder);

/// The first exporter is the default.
inline constexpr std::array exporters{
    Exporter{"game", exportGame, "exportTo", "Export Game…",
             "Writes the Game version of the project, or of a world that is in none.",
             "Export to a new or empty folder, or over an earlier export", "-game", true},
    Exporter{"flat", exportFlatInPixels, "exportFlat", "Export Flat XML…",
             "For other engines: one file a world, with every value spelled out.",
             "Export flat XML into a folder", "-flat"},
    Exporter{"metres", exportFlatInMetres, "exportMetres", "Export Flat XML in Metres…",
             "The same in metres, with Y up.", "Export flat XML into a folder", "-flat"},
};

/// An exporter called `name` must exist.
const Exporter& exporterNamed(std::string_view name);

/// A cancelled export fails, and leaves the folder as it was.
Result<Summary> exportShipment(const Shipment& shipment, const Exporter& exporter, const fs::path& folder);

} // namespace orb

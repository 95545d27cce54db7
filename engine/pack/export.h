#pragma once

#include "engine/pack/shipment.h"

namespace orb {

/// What an export wrote.
struct Summary {
    std::size_t worlds = 0;
    std::size_t areas = 0;
    std::size_t assets = 0;
    std::size_t bytes = 0;
    fs::path program;                   ///< The file that starts a standalone game.
    fs::path archive;                   ///< Blank if none was made.
    std::vector<std::string> outsiders; ///< The shipped files that come from outside the project.
    std::vector<std::string> leftOut;   ///< Each file that is named but not shipped, with the reason.
    std::vector<std::string> duties; ///< What the worlds hold that another engine's code must bring to life.
};

/// A sentence that lists the summary's duties, or blank if it has none.
std::string dutiesOf(const Summary& summary);

/// Formats a summary, as in "2 worlds, 40 Areas and 1 asset (1.2 MB)".
std::string describe(const Summary& summary);

/// Returns what the author should know about an export, as warnings about the project.
Problems warningsOf(const Summary& summary);

/// "worlds/cave.world.xml" gives "worlds/cave".
fs::path withoutSuffix(const fs::path& world);

struct Destination {
    fs::path folder;
    bool zips =
        false; ///< A standalone game gets an archive too. If `folder` ends in .zip, that is the archive.
    bool isJson = false; ///< Flat files are JSON, not XML.
};

/// One form in which worlds can be shipped.
struct Exporter {
    /// What plays the result.
    enum class Playing { ByItself, InBrowser, InOrbsmithPlayer, InOtherEngine };

    std::string_view name;
    Result<Summary> (*write)(const Shipment& shipment, const Destination& destination);
    Playing playing;
    std::string_view title;
    std::string_view audience; ///< Says who should choose it.
    std::string_view player;   ///< The target whose player must have been built, or blank.

    bool isFlat() const { return name == "flat" || name == "metres"; }

    constexpr bool isStandalone() const {
        return playing == Playing::ByItself || playing == Playing::InBrowser;
    }
};

Result<Summary> exportForWeb(const Shipment& shipment, const Destination& destination);
Result<Summary> exportForWindows(const Shipment& shipment, const Destination& destination);
Result<Summary> exportForLinux(const Shipment& shipment, const Destination& destination);
Result<Summary> exportGame(const Shipment& shipment, const Destination& destination);
Result<Summary> exportModule(const Shipment& shipment, const Destination& destination);
Result<Summary> exportForPhaser(const Shipment& shipment, const Destination& destination);
Result<Summary> exportForLove(const Shipment& shipment, const Destination& destination);
Result<Summary> exportForBox2d(const Shipment& shipment, const Destination& destination);
Result<Summary> exportFlatInPixels(const Shipment& shipment, const Destination& destination);
Result<Summary> exportFlatInMetres(const Shipment& shipment, const Destination& destination);

inline constexpr std::array exporters{
    Exporter{"web", exportForWeb, Exporter::Playing::InBrowser, "Web",
             "For anyone with a browser or a phone: friends, play-testers, itch.io and game jams.", "web"},
    Exporter{"windows", exportForWindows, Exporter::Playing::ByItself, "Windows",
             "For players on Windows. They unpack a folder, and double-click the program.", "windows"},
    Exporter{"linux", exportForLinux, Exporter::Playing::ByItself, "Linux",
             "For players on Linux. They need to install nothing.", "linux"},
    Exporter{"game", exportGame, Exporter::Playing::InOrbsmithPlayer, "Game data",
             "For programmers who use Orbsmith's C++ library. It has no program."},
    Exporter{"module", exportModule, Exporter::Playing::InOtherEngine, "JavaScript module",
             "For the exact run, scripts and all, with your own drawing in a browser.", "web"},
    Exporter{"phaser", exportForPhaser, Exporter::Playing::InOtherEngine, "Phaser",
             "The levels, a loader for planck.js, and an example that plays them."},
    Exporter{"love", exportForLove, Exporter::Playing::InOtherEngine, "LÖVE",
             "The levels, a loader in Lua, and an example that plays them."},
    Exporter{"box2d", exportForBox2d, Exporter::Playing::InOtherEngine, "Box2D",
             "The levels, a loader in C++, and an example that plays them."},
    Exporter{"flat", exportFlatInPixels, Exporter::Playing::InOtherEngine, "Flat files",
             "For any other engine. Every value is spelled out."},
    Exporter{"metres", exportFlatInMetres, Exporter::Playing::InOtherEngine, "Flat files in metres",
             "For another engine that measures as Box2D does, with Y up."},
};

/// An exporter called `name` must exist.
const Exporter& exporterNamed(std::string_view name);

/// A cancelled export fails, and leaves the folder as it was.
Result<Summary> exportShipment(const Shipment& shipment, const Exporter& exporter,
                               const Destination& destination);

} // namespace orb

#include "engine/pack/standalone.h"

#include "engine/base/progress.h"
#include "engine/model/values/text.h"
#include "engine/pack/archive.h"
#include "engine/pack/export_folder.h"
#include "engine/project/portable_names.h"
#include "engine/project/project.h"

namespace orb {

namespace {

constexpr std::string_view noticesName = "LICENCES.txt";
/// The build lists the hash of each source of the player in this file, for each player and for this program.
constexpr std::string_view sourceHashesName = "sources.sha256";

bool isOnlyAnArchive(const Destination& destination) {
    return destination.zips && equalsIgnoringCase(destination.folder.extension().string(), ".zip") &&
           !isFolder(destination.folder);
}

Result<> writeFolder(const Standalone& game, const fs::path& target) {
    ExportFolder folder(target);
    ProgressScope progress(1, game.files.size());
    for (const auto& [path, bytes] : game.files) {
        progress.next();
        if (Result<> added = folder.add(path, bytes, path == game.program && bytes.starts_with("\177ELF"));
            !added) {
            return added;
        }
    }
    passPointOfNoReturn();
    return folder.publish();
}

Result<Summary> publish(Standalone game, Summary summary, const Destination& destination,
                        const std::string& archiveName) {
    summary.bytes = 0;
    for (const std::string& bytes : std::views::values(game.files)) {
        summary.bytes += bytes.size();
    }
    describeProgress(destination.zips ? "Making the archive" : "Finishing");
    Result<std::string> archive = destination.zips ? zipped(game.files, game.program) : "";
    if (!archive) {
        return tl::unexpected(archive.error());
    }
    if (isOnlyAnArchive(destination)) {
        summary.archive = destination.folder;
        passPointOfNoReturn();
        return makeFolders(summary.archive.parent_path())
            .and_then([&] { return writeFile(summary.archive, *archive, Replacing::anything()); })
            .map([&] { return summary; });
    }
    summary.program = destination.folder / game.program;
    if (destination.zips) {
        summary.archive = destination.folder / archiveName;
        game.files[archiveName] = std::move(*archive);
    }
    return writeFolder(game, destination.folder).map([&] { return summary; });
}

} // namespace

fs::path playerFolderOf(const fs::path& builtIn, std::string_view target) {
    return builtIn / "players" / target;
}

Result<> checkPlayer(const fs::path& builtIn, std::string_view target) {
    const Result<std::string> hashes = readFile(playerFolderOf(builtIn, target) / sourceHashesName);
    if (hashes && hashes == readFile(builtIn / "players" / sourceHashesName)) {
        return {};
    }
    return failure("the {0} player {1}. To build it, run ./dev players {0} in Orbsmith's sources", target,
                   hashes ? "is older than the editor" : "is not built yet");
}

std::string programNameFor(std::string_view name) {
    constexpr std::size_t longestName = 100; // In bytes.
    std::string safe;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (safe.size() >= longestName && (byte & 0xC0U) != 0x80) {
            break;
        }
        if (letter != ' ' && isPortableLetter(letter)) {
            safe += letter;
        } else if (!safe.ends_with(' ')) {
            safe += ' ';
        }
    }
    safe.erase(0, safe.find_first_not_of(" .-"));
    safe.erase(safe.find_last_not_of(" .") + 1);
    const bool isTaken = isDeviceName(safe) || equalsIgnoringCase(safe, gameDataFolder) ||
                         equalsIgnoringCase(safe, noticesName) || equalsIgnoringCase(safe, projectFileName);
    return safe.empty() ? "Game" : isTaken ? "Play " + safe : safe;
}

Result<Summary> exportStandalone(const Shipment& shipment, const Destination& destination,
                                 std::string_view target, const Assembler& assemble) {
    const fs::path playerFolder = playerFolderOf(shipment.assets.builtIn, target);
    FileSet files;
    const FileSink collect = [&](const fs::path& path, std::string_view bytes) {
        files[path.generic_string()] = bytes;
        return Result<>();
    };
    Result<PackedGame> packed = checkPlayer(shipment.assets.builtIn, target)
                                    .and_then([&] {
                                        return isOnlyAnArchive(destination)
                                                   ? Result<>()
                                                   : checkDestination(shipment, destination.folder);
                                    })
                                    .and_then([&] {
                                        const ProgressScope progress(0.6);
                                        return packGame(shipment, destination.folder, collect);
                                    });
    if (!packed) {
        return tl::unexpected(packed.error());
    }
    return assemble(std::move(files), *packed, playerFolder).and_then([&](Standalone game) {
        return readFile(playerFolder / noticesName).and_then([&](const std::string& notices) {
            game.files[std::string(noticesName)] =
                notices + (packed->fontNotices.empty()
                               ? ""
                               : "\n==== The fonts of this game ====\n\n" + packed->fontNotices);
            return publish(std::move(game), packed->summary, destination,
                           fmt::format("{}-{}.zip", programNameFor(shipment.name), target));
        });
    });
}

} // namespace orb

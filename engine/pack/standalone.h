#pragma once

#include "engine/pack/game_packer.h"

/// What the exporters of games that hold their own player share.
namespace orb {

/// The bytes of each file, by its path.
using FileSet = std::map<std::string, std::string>;

struct Standalone {
    FileSet files;
    std::string program; ///< The path of the file that starts the game.
};

/// Where the player for a target is, among the built-in files.
fs::path playerFolderOf(const fs::path& builtIn, std::string_view target);

/// Fails if the target's player has not been built, or was built from other sources than this program.
Result<> checkPlayer(const fs::path& builtIn, std::string_view target);

/// The project's Name, as a file may be called on any system.
std::string programNameFor(std::string_view name);

/// Puts a game's files and a player's files together.
using Assembler =
    std::function<Result<Standalone>(FileSet game, PackedGame& packed, const fs::path& playerFolder)>;

/// Packs the Game version, has it assembled, adds the licence notices, and writes the folder and the archive.
Result<Summary> exportStandalone(const Shipment& shipment, const Destination& destination,
                                 std::string_view target, const Assembler& assemble);

} // namespace orb

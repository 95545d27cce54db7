#pragma once

#include "engine/project/assets.h"

/// Other editors' levels.
namespace orb {

struct Imported {
    World world;
    std::vector<std::string> leftOut; ///< What could not be carried over, a line for each kind, with names.
};

/// Whether its name says that it is another editor's, even if it will be refused.
bool isForeignFile(const fs::path& file);

/// Reads a R.U.B.E scene's exported JSON or a Tiled TMX map. Its paths are made to suit `destination`.
/// A failure names the place, and leaves the file's own name to the caller.
Result<Imported> importFile(const fs::path& file, const Assets& destination);

} // namespace orb

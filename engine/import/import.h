#pragma once

#include "engine/import/common/imported.h"

/// Imports levels made in other editors.
namespace orb {

/// Whether the file's name marks it as another editor's level, even if the import will be refused.
bool isForeignFile(const fs::path& file);

/// What can be imported, as a file dialog's filter: a description, and then patterns in brackets.
std::string importFilter();
/// The file name patterns that can be imported, such as "*.json *.tmx".
std::string importPatterns();

/// Reads a R.U.B.E scene's exported JSON or a Tiled TMX map. Its paths are made to suit `destination`.
/// A failure names the place, and leaves the file's own name to the caller.
Result<Imported> importFile(const fs::path& file, const Assets& destination);

} // namespace orb

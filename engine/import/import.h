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

/// Reads another editor's levels, and writes nothing. Their paths are made to suit `destination`.
/// A failure names the place, and leaves the file's own name to the caller.
Result<Imported> importFile(const fs::path& file, const Assets& destination,
                            const ImportOptions& options = {});

/// Writes the tilesets and images that the worlds need. It replaces no file.
Result<> writeImportedFiles(const Imported& imported);

/// The name of the file for an imported world.
std::string worldFileNameOf(const World& world);

/// Formats a choice for the user: `"Walls" is solid, because ...`.
std::string describe(const LayerChoice& choice);

} // namespace orb

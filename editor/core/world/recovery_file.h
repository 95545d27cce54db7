#pragma once

#include "engine/base/result.h"
#include "engine/platform/files.h"

#include <map>

namespace orb {

/// A world or a script with changes that have not been saved.
struct UnsavedWork {
    bool isScript = false;
    fs::path file; ///< Blank for a world that has none.
    fs::path root; ///< What a world's paths are relative to.
    std::string title;
    Fingerprint hashOnDisk = noFile; ///< Of the file that the changes were made to.
    /// The same for each shared Layer that was edited, and so is written in place, by its WorldSpace.
    std::map<int, Fingerprint> editedLayers;
    std::string text;
};

/// A line of JSON and then the text as it is, so that any text editor can rescue it too.
Result<> writeRecoveryFile(const fs::path& path, const UnsavedWork& work);
Result<UnsavedWork> readRecoveryFile(const fs::path& path);

} // namespace orb

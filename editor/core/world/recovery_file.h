#pragma once

#include "engine/base/result.h"
#include "engine/platform/files.h"

#include <map>

namespace orb {

/// A world or a script with changes that have not been saved.
struct UnsavedWork {
    bool isScript = false;
    fs::path file; ///< Blank for a world that has no file.
    fs::path root; ///< What a world's paths are relative to.
    std::string title;
    Fingerprint hashOnDisk = noFile; ///< The fingerprint of `file` before the changes.
    /// The fingerprint on disk of each edited shared Layer, keyed by WorldSpace ID. `text` holds these Layers
    /// inline.
    std::map<int, Fingerprint> editedLayers;
    std::string text;
};

/// Writes a line of JSON and then `work.text` unchanged, so that any text editor can rescue the work.
Result<> writeRecoveryFile(const fs::path& path, const UnsavedWork& work);
Result<UnsavedWork> readRecoveryFile(const fs::path& path);

} // namespace orb

#pragma once

#include "engine/base/result.h"
#include "engine/model/elements/clip.h"
#include "engine/platform/files.h"

/// The JSON that Aseprite's Export Sprite Sheet writes beside its image.
namespace orb {

struct AsepriteSheet {
    fs::path image;
    Vec2 frameSize;          ///< Of a frame that is not trimmed, in texels.
    std::vector<Clip> clips; ///< One for each tag. With no tags, one named idle has every frame.
};

/// Whether the file is JSON with the keys that Aseprite's has. It need not be sound.
bool isAsepriteFile(const fs::path& file);

/// Takes the frames as an array or as a hash. The error does not name the file.
Result<AsepriteSheet> readAseprite(const std::string& bytes, const fs::path& folder);

} // namespace orb

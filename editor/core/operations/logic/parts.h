#pragma once

#include "editor/core/document/transaction.h"
#include "engine/import/aseprite/aseprite.h"

/// Putting ready-made things into a world.
namespace orb {

/// The folder of the ready parts, among the built-in files.
inline constexpr std::string_view partsFolder = "parts";

/// Adds a copy of a ready part, with no tie to its file, and returns its items. It stands on ground that
/// begins between just above its centre and just below its foot. A part that is all text goes into the corner
/// of a Fixed Layer. Any other part shrinks to suit ground of small tiles.
Ids placePart(Transaction& edit, const World& original, Vec2 centre);

/// Gives a Sprite the sheet's image and its Clips, in place of those that it had. `texture` is the image's
/// path.
void takeSheet(Transaction& edit, Id sprite, const AsepriteSheet& sheet, const std::string& texture);

} // namespace orb

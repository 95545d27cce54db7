#pragma once

#include "editor/core/document/transaction.h"

/// Putting images and text into a world.
namespace orb {

/// Gives a Shape this image as its look. It is tiled where one copy would be stretched far.
/// Returns the Sprite.
Id fillShape(Transaction& edit, Id shape, const std::string& texture, Vec2 imageSize);

/// A Sprite that shows only its text.
Id addText(Transaction& edit, Vec2 centre);

} // namespace orb

#pragma once

#include "editor/core/document/transaction.h"

/// Putting images and text into a world.
namespace orb {

/// Fills a Shape with `texture`, tiled if one copy would be stretched far. Returns the Sprite.
Id fillShape(Transaction& edit, Id shape, const std::string& texture, Vec2 imageSize);

/// Adds a Sprite that shows only text.
Id addText(Transaction& edit, Vec2 centre);

} // namespace orb

#pragma once

#include "editor/core/document/transaction.h"

/// The Sprites that make a Shape look like its Material.
namespace orb {

/// Returns a clipped Sprite that shows the Material of `shape`. The Shape must already be on its Body.
Element lookFor(const World& world, const Element& shape);

/// Sets a Shape's Material. A Sprite that had the old Material's look gets the new Material's.
void setMaterial(Transaction& edit, Id shape, const std::string& material);

/// One colour that stands for a Material in lists.
Color swatchOf(std::string_view material);

} // namespace orb

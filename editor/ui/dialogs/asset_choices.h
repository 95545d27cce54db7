#pragma once

#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/tile_view.h"

/// What the pickers offer, with previews. Each tile's value is what the property would hold.
namespace orb {

/// The project's, then the built-in ones.
std::vector<Tile> imageChoices(const Shell& shell);

/// Each is shown on `sample`, which is the Sprite that it would be given to.
std::vector<Tile> shaderChoices(const Shell& shell, const Sprite& sample);

std::vector<Tile> fontChoices(const Shell& shell);

inline constexpr QSize picturePreview{64, 64};
inline constexpr QSize fontPreview{172, 44};

} // namespace orb

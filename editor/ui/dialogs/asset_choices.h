#pragma once

#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/tile_view.h"

/// What the pickers offer, with previews. Each tile's value is what the property would hold.
namespace orb {

/// Returns the project's images, then the built-in images.
std::vector<Tile> imageChoices(const Shell& shell);

/// Returns the shaders, each previewed on `sample`, the Sprite that would get the shader.
std::vector<Tile> shaderChoices(const Shell& shell, const Sprite& sample);

std::vector<Tile> fontChoices(const Shell& shell);

inline constexpr QSize picturePreview{64, 64};
inline constexpr QSize fontPreview{172, 44};

} // namespace orb

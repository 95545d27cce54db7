#pragma once

#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/thumbnail_view.h"

/// What the pickers offer, with previews. Each thumbnail's value is what the property would hold.
namespace orb {

/// Returns the project's images, then the built-in images.
std::vector<Thumbnail> imageChoices(const Shell& shell);

/// Returns the shaders, each previewed on `sample`, the Sprite that would get the shader.
std::vector<Thumbnail> shaderChoices(const Shell& shell, const Sprite& sample);

/// Returns the tilesets that the world uses, those of its project, and the built-in ones.
std::vector<Thumbnail> tilesetChoices(const Shell& shell);
std::vector<Thumbnail> fontChoices(const Shell& shell);
/// Returns None, then the project's sounds, prefabs or worlds, then the built-in ones.
std::vector<Thumbnail> fileChoices(const Shell& shell, ValueKind kind);

/// A square picture of all that a prefab holds. It is null if there is nothing to see.
QIcon prefabPicture(const Shell& shell, const fs::path& file, int side);

inline constexpr QSize picturePreview{64, 64};
inline constexpr QSize fontPreview{172, 44};

} // namespace orb

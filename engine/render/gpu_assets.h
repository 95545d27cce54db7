#pragma once

#include "engine/render/textures.h"
#include "engine/render/typesetter.h"

namespace orb {

/// The images, shaders and fonts of one project, as OpenGL holds them. Needs the context to be current.
class GpuAssets {
public:
    explicit GpuAssets(const Assets& assets) : assets_(assets), textures_(assets), typesetter_(assets) {}

    void startFrame();

    Textures& textures() { return textures_; }

    /// Returns the shader's OpenGL program, or 0 if the shader is unknown or does not compile.
    unsigned program(const std::string& shader);

    std::optional<Lettering> lettering(const Sprite& sprite, const Transform& toPicture, const Rect& clip,
                                       double widest) {
        return typesetter_.set(sprite, registry().font(sprite.font), toPicture, clip, widest);
    }

    /// Forgets what has changed on the disk.
    void dropChanged();

private:
    const Registry& registry();

    Assets assets_;
    Textures textures_;
    Typesetter typesetter_;
    std::optional<Registry> registry_;
    std::vector<FileStamp> stamps_; ///< The stamps of the registries and of the files that they name.
    std::unordered_map<std::string, unsigned> programs_;
};

} // namespace orb

#pragma once

#include "engine/project/assets.h"
#include "engine/render/draw_list.h"

class QImage;

namespace orb {

/// Needs the OpenGL context to be current, as all of `Textures` does.
Texture uploadTexture(const QImage& image);

/// The images that Sprites name, each loaded once.
class Textures {
public:
    /// Whose paths `named` takes from now on.
    void use(const Assets& assets);

    /// The placeholder for an image that is missing or broken.
    const Texture& named(const std::string& path);

    /// Forgets those whose files have changed, and says whether there were any.
    bool dropChanged();

private:
    struct Entry {
        Texture texture;
        fs::path file;
        fs::file_time_type modified;

        /// Without its texture.
        static Entry locate(const Assets& assets, const std::string& path);
    };

    struct Shelf {
        Assets assets;
        std::unordered_map<std::string, Entry> entries;
    };

    std::map<fs::path, Shelf> shelves_;
    Shelf* shelf_ = nullptr;
};

} // namespace orb

#pragma once

#include "engine/project/assets.h"
#include "engine/render/atlas.h"

#include <deque>

namespace orb {

/// The images that Sprites name, each loaded once. Needs the OpenGL context to be current.
class Textures {
public:
    explicit Textures(Assets assets) : assets_(std::move(assets)) {}

    /// Starts a frame. Textures returned earlier become invalid.
    void startFrame();

    /// Returns the image's texture, in the atlas if it fits. A missing or broken image gives the placeholder.
    const Texture& named(const std::string& path);

    /// Returns the image as a texture of its own, outside the atlas.
    const Texture& alone(const std::string& path);

    /// Returns a texture that lasts for this frame.
    const Texture& forThisFrame(const Image& image) {
        return ofThisFrame_.emplace_back(uploadTexture(image));
    }

    /// The mean colour of a part of an image.
    Pixel meanOf(const std::string& path, const Region& region);

    void dropChanged();

private:
    struct Entry {
        FileStamp stamp;
        Image image; ///< Kept while it may be uploaded again.
        bool isPlaceholder = false;
        std::optional<Texture> best;
        std::optional<Texture> own;
        std::map<std::array<double, 4>, Pixel> means; ///< By region.
    };

    Entry& entryFor(const std::string& path);
    FileStamp stampOf(const std::string& path) const;

    Assets assets_;
    Atlas atlas_;
    std::unordered_map<std::string, Entry> entries_;
    std::deque<Texture> ofThisFrame_;
    bool needsRepacking_ = false;
};

} // namespace orb

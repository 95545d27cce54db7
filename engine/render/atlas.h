#pragma once

#include "engine/image/image.h"
#include "engine/render/draw_list.h"

#include <map>

namespace orb {

/// Uploads an image as a texture of its own. Needs the OpenGL context to be current, as `Atlas` does.
Texture uploadTexture(const Image& image);

void deleteTexture(const Texture& texture);

/// One texture that holds many images, so that Sprites which alternate among them are one batch. Each image
/// gets an aligned block whose sides are powers of two, so that its mipmaps do not mix with its neighbours'.
class Atlas {
public:
    static bool couldHold(const Image& image);

    /// Returns nothing if the image is too large for any atlas, or this atlas is full.
    std::optional<Texture> add(const Image& image);

    /// Whether `clear` would make room for an image that was turned away.
    bool isOutgrown() const { return isFull_ && side_ < largestSide(); }

    bool isFull() const { return isFull_; }

    /// Forgets every image, and enlarges the atlas if `isOutgrown`.
    void clear();

private:
    struct Shelf {
        int top = 0;
        int used = 0;
    };

    static int largestSide();
    std::optional<Vec2> reserve(int width, int height);

    unsigned name_ = 0;
    int side_ = 1024;
    int usedHeight_ = 0;
    std::map<std::pair<int, int>, Shelf> shelves_; ///< The shelf being filled for each block size.
    bool isFull_ = false;
};

} // namespace orb

#include "engine/render/textures.h"

#include "engine/render/images.h"

#include <epoxy/gl.h>

namespace orb {

Texture uploadTexture(const QImage& image) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    // Premultiplied, so that the colour of transparent texels cannot bleed into an edge.
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied)
                              .scaled(image.size().boundedTo({largest, largest}), Qt::IgnoreAspectRatio,
                                      Qt::SmoothTransformation);
    Texture texture{.size = {static_cast<double>(image.width()), static_cast<double>(image.height())}};
    glGenTextures(1, &texture.name);
    glBindTexture(GL_TEXTURE_2D, texture.name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.width(), pixels.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.constBits());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return texture;
}

Textures::Entry Textures::Entry::locate(const Assets& assets, const std::string& path) {
    std::error_code ignored;
    const fs::path file = assets.find(path).value_or(Asset{}).file;
    return {.file = file, .modified = fs::last_write_time(file, ignored)};
}

void Textures::use(const Assets& assets) {
    shelf_ = &shelves_.try_emplace(assets.root, Shelf{assets, {}}).first->second;
}

const Texture& Textures::named(const std::string& path) {
    const auto [known, isNew] = shelf_->entries.try_emplace(path);
    Entry& entry = known->second;
    if (isNew) {
        entry = Entry::locate(shelf_->assets, path);
        const Result<QImage> image = loadImage(entry.file);
        entry.texture = uploadTexture(image ? *image : placeholderImage());
        entry.texture.isPlaceholder = !image;
    }
    return entry.texture;
}

bool Textures::dropChanged() {
    std::size_t dropped = 0;
    for (auto& rootAndShelf : shelves_) {
        Shelf& shelf = rootAndShelf.second;
        dropped += std::erase_if(shelf.entries, [&](const auto& pathAndEntry) {
            const auto& [path, entry] = pathAndEntry;
            const Entry now = Entry::locate(shelf.assets, path);
            const bool hasChanged = now.file != entry.file || now.modified != entry.modified;
            if (hasChanged) {
                glDeleteTextures(1, &entry.texture.name);
            }
            return hasChanged;
        });
    }
    return dropped > 0;
}

} // namespace orb

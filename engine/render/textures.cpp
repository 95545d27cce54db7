#include "engine/render/textures.h"

namespace orb {

void Textures::startFrame() {
    std::ranges::for_each(std::exchange(ofThisFrame_, {}), deleteTexture);
    if (std::exchange(needsRepacking_, false) || atlas_.isOutgrown()) {
        atlas_.clear();
        for (auto& [path, entry] : entries_) {
            entry.best.reset();
        }
    }
}

const Texture& Textures::named(const std::string& path) {
    Entry& entry = entryFor(path);
    if (!entry.best) {
        entry.best = entry.image.isEmpty() ? std::nullopt : atlas_.add(entry.image);
        if (!entry.best) {
            entry.best = alone(path);
        }
        entry.best->isPlaceholder = entry.isPlaceholder;
    }
    return *entry.best;
}

const Texture& Textures::alone(const std::string& path) {
    Entry& entry = entryFor(path);
    if (!entry.own) {
        entry.own = uploadTexture(entry.image);
        if (!Atlas::couldHold(entry.image)) {
            entry.image = {};
        }
    }
    return *entry.own;
}

Pixel Textures::meanOf(const std::string& path, const Region& region) {
    Entry& entry = entryFor(path);
    const auto [mean, isNew] = entry.means.try_emplace({region.x, region.y, region.width, region.height});
    if (isNew) {
        if (entry.image.isEmpty()) {
            entry.image = loadImage(entry.stamp.file).value_or(placeholderImage());
        }
        mean->second = meanColorOf(entry.isPlaceholder ? entry.image : cropped(entry.image, region));
    }
    return mean->second;
}

void Textures::dropChanged() {
    std::erase_if(entries_, [&](const auto& pathAndEntry) {
        const auto& [path, entry] = pathAndEntry;
        const bool hasChanged = stampOf(path) != entry.stamp;
        if (hasChanged && entry.own) {
            deleteTexture(*entry.own);
        }
        needsRepacking_ = needsRepacking_ || hasChanged;
        return hasChanged;
    });
}

Textures::Entry& Textures::entryFor(const std::string& path) {
    const auto [known, isNew] = entries_.try_emplace(path);
    Entry& entry = known->second;
    if (isNew) {
        entry.stamp = stampOf(path);
        Result<Image> image = loadImage(entry.stamp.file);
        entry.isPlaceholder = !image;
        entry.image = image ? std::move(*image) : placeholderImage();
    }
    return entry;
}

FileStamp Textures::stampOf(const std::string& path) const {
    return FileStamp::of(assets_.find(path).value_or(Asset{}).file);
}

} // namespace orb

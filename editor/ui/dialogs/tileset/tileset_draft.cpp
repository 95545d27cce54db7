#include "editor/ui/dialogs/tileset/tileset_draft.h"

namespace orb {

void TilesetDraft::change(const std::function<void(Tileset&)>& how, bool continues) {
    constexpr std::size_t mostSteps = 100;
    Tileset before = tileset_;
    how(tileset_);
    std::erase_if(tileset_.tiles,
                  [](const auto& entry) { return entry.second == Tile{.number = entry.first}; });
    if (before != tileset_ && (!continues || earlier_.empty())) {
        earlier_.erase(earlier_.begin(), earlier_.begin() + (earlier_.size() < mostSteps ? 0 : 1));
        earlier_.push_back(std::move(before));
    }
    emit changed();
}

void TilesetDraft::undo() {
    if (!earlier_.empty()) {
        tileset_ = std::move(earlier_.back());
        earlier_.pop_back();
        emit changed();
    }
}

const Image& TilesetDraft::imageAt(const std::string& path) {
    const auto [known, isNew] = images_.try_emplace(path);
    if (isNew) {
        known->second = loadImage(assets.find(path).value_or(Asset{}).file).value_or(Image());
    }
    return known->second;
}

} // namespace orb

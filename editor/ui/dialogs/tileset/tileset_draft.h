#pragma once

#include "editor/ui/widgets/tile_pictures.h"
#include "engine/image/image.h"

#include <QObject>

namespace orb {

/// The tileset that a dialog edits, which its pages share.
class TilesetDraft : public QObject {
    Q_OBJECT

public:
    TilesetDraft(Tileset tileset, Assets given) : assets(std::move(given)), tileset_(std::move(tileset)) {}

    const Tileset& tileset() const { return tileset_; }

    /// Makes one step that `undo` can take back. With `continues`, it joins the step before.
    void change(const std::function<void(Tileset&)>& how, bool continues = false);
    void undo();

    bool isChanged() const { return !earlier_.empty(); }

    /// Returns an empty image if the file cannot be read.
    const Image& imageAt(const std::string& path);

    const Assets assets;
    TilePictures pictures;

signals:
    void changed();

private:
    Tileset tileset_;
    std::vector<Tileset> earlier_;
    std::map<std::string, Image> images_;
};

} // namespace orb

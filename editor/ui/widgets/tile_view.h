#pragma once

#include "editor/core/jobs/job_queue.h"
#include "engine/project/image_header.h"

#include <QListView>

namespace orb {

struct Tile {
    QString label;
    QString tip;
    fs::path file; ///< Blank if it stands for no file.
    QIcon icon;    ///< Null for a thumbnail of `file`.
    std::string value;
    bool canMove = false; ///< Whether it can be renamed.
};

/// A grid of pictures with names. Thumbnails are made on another thread, once they come into view.
/// A tile is dragged as its file.
class TileView : public QListView {
    Q_OBJECT

public:
    /// The queue makes the thumbnails.
    TileView(JobQueue& jobs, QSize pictureSize);

    void setTiles(std::vector<Tile> tiles);
    /// A blank Tile if the index is not valid.
    const Tile& tileOf(const QModelIndex& index) const;
    /// Not valid if no tile has that file.
    QModelIndex indexOf(const fs::path& file) const;

    /// What it says while it has no tiles.
    QString emptyText;

signals:
    void renamed(const orb::fs::path& file, const QString& name);

    /// `folder` is that of the tile which they were dropped on, if any.
    void filesDropped(const std::vector<orb::fs::path>& files, const orb::fs::path& folder);

    void deleteWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Model;
    JobQueue& jobs_;
    Model* model_;
};

/// The local files among what is being dragged.
std::vector<fs::path> filesIn(const QMimeData& data);

} // namespace orb

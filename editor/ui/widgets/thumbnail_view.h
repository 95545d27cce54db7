#pragma once

#include "editor/core/jobs/job_queue.h"
#include "engine/project/image_header.h"

#include <QListView>

namespace orb {

struct Thumbnail {
    QString label;
    QString tip;
    fs::path file; ///< Blank if the thumbnail stands for no file.
    QIcon icon;    ///< If null, a thumbnail of `file` is shown.
    std::string value;
    bool canMove = false; ///< Whether the thumbnail can be renamed.
};

/// A grid of pictures with names. Thumbnails are made on another thread, once they come into view.
/// A thumbnail is dragged as its file. Ctrl and the wheel zoom.
class ThumbnailView : public QListView {
    Q_OBJECT

public:
    /// `jobs` makes the thumbnails.
    ThumbnailView(JobQueue& jobs, QSize pictureSize);

    void setThumbnails(std::vector<Thumbnail> thumbnails);
    /// Returns a blank Thumbnail if `index` is not valid.
    const Thumbnail& thumbnailOf(const QModelIndex& index) const;
    /// Returns an invalid index if no thumbnail has `file`.
    QModelIndex indexOf(const fs::path& file) const;

    /// The text shown while the view has no thumbnails.
    QString emptyText;

signals:
    void renamed(const orb::fs::path& file, const QString& name);

    /// `folder` is the folder of the thumbnail that `files` were dropped on, if any.
    void filesDropped(const std::vector<orb::fs::path>& files, const orb::fs::path& folder);

    void deleteWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Model;

    void setPictureSize(QSize size);

    JobQueue& jobs_;
    Model* model_;
    QSize usualSize_;
    double zoom_ = 1;
};

/// Returns the local files in dragged `data`.
std::vector<fs::path> filesIn(const QMimeData& data);

} // namespace orb

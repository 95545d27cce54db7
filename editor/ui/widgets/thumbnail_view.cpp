#include "editor/ui/widgets/thumbnail_view.h"

#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/images.h"
#include "editor/ui/widgets/text.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QPixmapCache>
#include <QStyledItemDelegate>

namespace orb {

namespace {

/// Small images keep sharp texels, and a thin image is widened until it can be seen.
QImage shrunkenImage(const fs::path& file, QSize room) {
    const QImage image = toQImage(loadImage(file).value_or(placeholderImage()));
    const QSize size = image.size().scaled(room, Qt::KeepAspectRatio).expandedTo(room / 4);
    return image.scaled(size, Qt::IgnoreAspectRatio,
                        size.width() >= 2 * image.width() ? Qt::FastTransformation
                                                          : Qt::SmoothTransformation);
}

class TilePainter : public QStyledItemDelegate {
public:
    explicit TilePainter(QListView& view) : QStyledItemDelegate(&view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return view_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect tile = tileOf(option);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme().chosen : theme().hover);
            painter->drawRoundedRect(tile.adjusted(1, 1, -1, -1), 5, 5);
        }
        const QRect picture(QPoint(tile.center().x() - view_.iconSize().width() / 2 + 1, tile.top() + 6),
                            view_.iconSize());
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
        QFont small = option.font;
        small.setPixelSize(11);
        painter->setFont(small);
        painter->setPen(theme().text);
        const QRect label = labelOf(tile);
        painter->drawText(
            label, Qt::AlignCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, label.width()));
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        QRect box = labelOf(tileOf(option)).adjusted(-40, -4, 40, 2);
        box.moveLeft(std::max(0, box.left()));
        editor->setGeometry(box);
    }

private:
    /// A view of one row stretches its items to its whole height.
    QRect tileOf(const QStyleOptionViewItem& option) const {
        return {option.rect.topLeft(), option.rect.size().boundedTo(view_.gridSize())};
    }

    static QRect labelOf(const QRect& thumbnail) {
        return {thumbnail.left() + 3, thumbnail.bottom() - 20, thumbnail.width() - 6, 18};
    }

    QListView& view_;
};

} // namespace

class ThumbnailView::Model : public QAbstractListModel {
public:
    explicit Model(ThumbnailView& view) : QAbstractListModel(&view), view_(view) {}

    void reset(std::vector<Thumbnail> thumbnails) {
        beginResetModel();
        thumbnails_ = std::move(thumbnails);
        endResetModel();
    }

    /// Qt also asks about the blank area, whose index is not valid.
    const Thumbnail& at(const QModelIndex& index) const {
        static const Thumbnail blank;
        return hasIndex(index.row(), 0) ? thumbnails_[static_cast<std::size_t>(index.row())] : blank;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(thumbnails_.size());
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        Qt::ItemFlags flags = index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
        return flags.setFlag(Qt::ItemIsDragEnabled, !at(index).file.empty())
            .setFlag(Qt::ItemIsEditable, at(index).canMove);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!hasIndex(index.row(), 0)) {
            return {};
        }
        const Thumbnail& thumbnail = at(index);
        switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole:
            return thumbnail.label;
        case Qt::ToolTipRole:
            return plainTip(thumbnail.tip.isEmpty() ? thumbnail.label : thumbnail.tip);
        case Qt::DecorationRole:
            return thumbnail.icon.isNull() ? iconOfFile(thumbnail.file) : thumbnail.icon;
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        if (!at(index).canMove) {
            return false;
        }
        if (const QString name = value.toString().trimmed(); !name.isEmpty() && name != at(index).label) {
            emit view_.renamed(at(index).file, name);
        }
        return true;
    }

    Qt::DropActions supportedDragActions() const override { return Qt::CopyAction; }

    QStringList mimeTypes() const override { return {"text/uri-list"}; }

    QMimeData* mimeData(const QModelIndexList& indices) const override {
        QList<QUrl> urls;
        for (const QModelIndex& index : indices) {
            urls << QUrl::fromLocalFile(toQString(at(index).file.string()));
        }
        auto* data = new QMimeData;
        data->setUrls(urls);
        return data;
    }

private:
    QIcon iconOfFile(const fs::path& file) const {
        const double ratio = view_.devicePixelRatioF();
        const QSize room = view_.iconSize() * ratio;
        const FileStamp stamp = FileStamp::of(file);
        const QString key =
            toQString(fmt::format("{} {} {} {}", file.string(), stamp.modified.time_since_epoch().count(),
                                  stamp.size, room.width()));
        if (QPixmap made; QPixmapCache::find(key, &made)) {
            return made;
        }
        if (waiting_.insert(key).second) {
            const auto show = [=, this](const QImage& image) {
                QPixmap made = QPixmap::fromImage(image);
                made.setDevicePixelRatio(ratio);
                QPixmapCache::insert(key, made);
                waiting_.erase(key);
                view_.viewport()->update();
            };
            view_.jobs_.start(
                JobQueue::Lane::Background, view_, [file, room] { return shrunkenImage(file, room); }, show);
        }
        return {};
    }

    ThumbnailView& view_;
    std::vector<Thumbnail> thumbnails_;
    mutable std::set<QString> waiting_;
};

ThumbnailView::ThumbnailView(JobQueue& jobs, QSize pictureSize)
    : jobs_(jobs), model_(new Model(*this)), usualSize_(pictureSize) {
    setObjectName("lines");
    setModel(model_);
    setItemDelegate(new TilePainter(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setPictureSize(pictureSize);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(EditKeyPressed);
    viewport()->setAttribute(Qt::WA_Hover);
}

void ThumbnailView::setPictureSize(QSize size) {
    setIconSize(size);
    setGridSize({std::max(size.width() + 12, 92), size.height() + 30});
}

void ThumbnailView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QListView::wheelEvent(event);
        return;
    }
    zoom_ = std::clamp(zoom_ * std::pow(1.25, event->angleDelta().y() / 120.0), 0.5, 4.0);
    setPictureSize(usualSize_ * zoom_);
}

void ThumbnailView::setThumbnails(std::vector<Thumbnail> thumbnails) {
    model_->reset(std::move(thumbnails));
}

const Thumbnail& ThumbnailView::thumbnailOf(const QModelIndex& index) const {
    return model_->at(index);
}

QModelIndex ThumbnailView::indexOf(const fs::path& file) const {
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (const QModelIndex index = model_->index(row); thumbnailOf(index).file == file) {
            return index;
        }
    }
    return {};
}

/// Delete is for the thumbnails, and must not reach what is selected on the canvas.
bool ThumbnailView::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Delete && key != Qt::Key_Backspace) {
        return QListView::event(event);
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        emit deleteWanted();
    }
    return true;
}

void ThumbnailView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model_->rowCount({}) == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().dim);
        painter.drawText(viewport()->rect().adjusted(8, 6, -8, 0), Qt::TextWordWrap, emptyText);
    }
}

void ThumbnailView::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void ThumbnailView::dragMoveEvent(QDragMoveEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls());
}

void ThumbnailView::dropEvent(QDropEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    const fs::path folder =
        index.isValid() && isFolder(thumbnailOf(index).file) ? thumbnailOf(index).file : "";
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit filesDropped(filesIn(*event->mimeData()), folder);
}

std::vector<fs::path> filesIn(const QMimeData& data) {
    std::vector<fs::path> files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.push_back(toPath(url.toLocalFile()));
        }
    }
    return files;
}

} // namespace orb

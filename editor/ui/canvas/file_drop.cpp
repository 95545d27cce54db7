#include "editor/ui/canvas/file_drop.h"

#include "editor/core/tools/drawing.h"
#include "editor/ui/widgets/text.h"
#include "engine/project/image_header.h"

#include <QDropEvent>
#include <QMimeData>

namespace orb {

FileDrop::FileDrop(Canvas& canvas, Workspace& workspace, Opener open)
    : QObject(&canvas), canvas_(canvas), workspace_(workspace), open_(std::move(open)) {
    canvas.setAcceptDrops(true);
    canvas.installEventFilter(this);
}

bool FileDrop::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    std::vector<fs::path> worlds;
    std::vector<fs::path> images;
    for (const QUrl& url : drop->mimeData()->urls()) {
        const fs::path file = toPath(url.toLocalFile());
        if (url.isLocalFile()) {
            (file.extension() == ".xml" || isFolder(file) ? worlds : images).push_back(file);
        }
    }
    if (worlds.empty() && images.empty()) {
        return false;
    }
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        const Transform toWorld = canvas_.toCanvas().inverse();
        if (!images.empty()) {
            addImages(images, {toWorld({drop->position().x(), drop->position().y()}), toWorld.xAxis.x});
        }
        if (!worlds.empty()) {
            open_(worlds);
        }
    }
    return true;
}

void FileDrop::addImages(const std::vector<fs::path>& files, const Pointer& pointer) {
    workspace_.stop();
    OpenWorld& shown = workspace_.current();
    shown.tools.settle();
    Overlay unused;
    const DrawingStart start = spriteStartAt(shown.tools.context(), pointer, unused);
    edit(shown.document, "Add Sprite", [&](Transaction& edit) {
        Ids added;
        std::optional<double> right; // Several images go in a row.
        for (const fs::path& file : files) {
            const Result<ImageSize> image = readImageSize(file);
            if (!image) {
                Transaction::refuse(fmt::format("{}: {}", file.filename().string(), image.error()));
            }
            const Vec2 size{static_cast<double>(image->width), static_cast<double>(image->height)};
            const Rect box =
                Rect::centred({right ? *right + size.x / 2 : start.point.x, start.point.y}, size);
            right = box.right;
            added.push_back(addSprite(edit, box, start.holder, shown.assets().pathTo(file)));
        }
        edit.select(added);
    });
}

} // namespace orb

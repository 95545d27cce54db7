#include "editor/ui/dialogs/project_card.h"

#include "engine/project/project.h"

#include <QToolButton>

namespace orb {

void showPictureOn(QToolButton& card, Canvas& canvas, const fs::path& worldOrProject, QSize size) {
    card.setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card.setIconSize(size);
    const fs::path file = startWorldOf(worldOrProject).value_or(worldOrProject);
    if (const Reading reading = loadWorld(file); reading.world) {
        const QImage image = canvas.snapshot(*reading.world, {rootFolderOf(file), builtInFolder()});
        card.setIcon(QPixmap::fromImage(
            image.scaled(size * canvas.devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    }
}

} // namespace orb
